// The middle of a turn in a game with melds on the table: laying down, laying off and swapping.

import { explain, t } from "../../i18n/words.js";
import { request } from "../../net/socket.js";
import { current, myTurn, players, state } from "../../state/state.js";
import {
  asMeld,
  cardsIn,
  decline,
  groups,
  hintedNow,
  isBusy,
  mainButton,
  meant,
  move,
  nextMeld,
  patiently,
  select,
  selectedInOrder,
  splitOf,
} from "../../table/index.js";
import { discard } from "./discard.js";
import words from "./en.js";
import { hasDrawn, legal } from "./legal.js";
import { chooseReading, chooseWay } from "./questions.js";

/** @import {Action, Preview, View} from "../../net/wire.js" */
/** @import {Held} from "../../state/shapes.js" */
/** @import {Badge, Key, MeldProps, Place, Refusals} from "../../table/index.js" */

/** The ways in which the melds on the table take the cards.
 * @param {Held[]} cards @param {Preview | null} preview @returns {{meld: number, actions: Action[]}[]} */
function allWays(cards, preview) {
  if (cards.length !== 1) return (cards.length > 1 && preview?.lay_offs) || [];
  const single = [...legal("swap"), ...legal("lay_off")].filter(({ card }) => card === cards[0].card);
  return single.map((action) => ({ meld: action.meld, actions: [action] }));
}

/** Each a list of actions. @param {number} meld @param {ReturnType<typeof allWays>} ways */
const onto = (meld, ways) => ways.filter((way) => way.meld === meld).map((way) => way.actions);

/** The melds that take the selection. */
export const takers = () => [...new Set(allWays(state.selected, state.preview).map(({ meld }) => meld))];

/** @param {{type: string}[][]} ways */
const onlySwaps = (ways) => ways.every(([way]) => way.type === "swap");

/** To be called at the tap, while the cards are the selection. @param {Held[]} cards @returns {Promise<Preview>} */
const previewOf = async (cards) => state.preview ?? patiently(request("preview", { cards: cardsIn(cards) }));

/** @param {Preview | null} preview */
const layable = (preview) => (preview ? [preview, ...preview.readings].filter((reading) => reading.can_lay) : []);

/** What those of the player's own groups are worth that are melds. */
const groupedPoints = () => groups().reduce((sum, group) => sum + (asMeld(group)?.points ?? 0), 0);

/** @param {View} view */
const groupsSuffice = (view) => groupedPoints() >= Math.max(1, view.needed);

/** The best split of the hand that is enough, unless hints are off. @param {View} view */
function splitThatSuffices(view) {
  const best = view.settings.hints ? splitOf(state.hand) : undefined;
  return [best, best?.richest].find((split) => split?.melds.length && split.points >= view.needed);
}

/** Whether "Lay down" has something to lay while nothing is selected. @param {View} view */
export const isReadyToLay = (view) =>
  hasDrawn(view) && !state.discarding && (groupsSuffice(view) || !!splitThatSuffices(view));

/** What it lays then: the player's own groups if those are enough, or else the best melds of the hand.
 * @param {View} view @returns {Held[]} */
export function readyToLay(view) {
  if (!hasDrawn(view) || state.discarding) return [];
  if (groupsSuffice(view)) return groups().filter(asMeld).flat();
  return meant(state.rack, state.hand, splitThatSuffices(view)?.melds ?? []);
}

/** Lays new melds, and never anything else. */
async function layDown() {
  const cards = state.selected.length ? selectedInOrder() : readyToLay(current());
  const laid = await move("lay", cards, async () => {
    if (cards.length < 2) return decline(takers().length ? words.tapMeld : words.selectFirst);
    const preview = await previewOf(cards);
    if (!preview.melds.length) return decline(preview.lay_offs.length ? words.tapMeld : words.noMeldYet);
    const open = layable(preview);
    const reading = open.length > 1 && state.selected.length ? await chooseReading(open) : (open[0] ?? preview);
    return reading && [{ type: "meld", melds: reading.melds }];
  });
  if (laid) select(state.selected.filter((held) => !cards.includes(held)));
}

/** @param {number} meld */
function tapMeld(meld) {
  const cards = selectedInOrder();
  const lying = current().melds[meld];
  const fitting = legal("lay_off").filter((action) => action.meld === meld);
  return move(`meld ${meld}`, cards, async () => {
    if (!cards.length) return myTurn(current()) ? decline(words.selectForLayOff) : null;
    const ways = onto(meld, allWays(cards, cards.length > 1 ? await previewOf(cards) : null));
    if (ways.length) return ways.length > 1 ? chooseWay(lying, ways) : ways[0];
    // The server says why a card does not go there.
    const misfit = cards.find(({ card }) => !fitting.some((action) => action.card === card));
    return misfit ? [{ type: "lay_off", meld, card: misfit.card }] : decline(explain({ code: "does_not_fit" }));
  });
}

/** The melds that the main button lays off on: none while the selection can be laid down. */
export const layOffs = () => (layable(state.preview).length ? [] : takers());

/** Does what the main button says. */
export function lay() {
  const fitting = layOffs();
  if (!fitting.length) return layDown();
  return fitting.length > 1 ? decline(words.tapMeld) : tapMeld(fitting[0]);
}

/** What the melds in the hand are worth. With hints off only those count that the player has grouped. @param {View} view */
function pointsInHand(view) {
  const grouped = groupedPoints();
  if (!view.settings.hints || state.hand.length < 2) return grouped;
  const best = splitOf(state.hand);
  return best && Math.max(grouped, (best.richest ?? best).points);
}

/** @param {View} view */
export function layButton(view) {
  const ways = layable(state.preview).length ? [] : allWays(state.selected, state.preview).map((way) => way.actions);
  const points = state.selected.length > 1 ? state.preview?.points : pointsInHand(view);
  const count = view.needed && !ways.length ? `${points ?? "…"} / ${view.needed}` : "";
  const label = !ways.length ? words.layDown : onlySwaps(ways) ? words.swap : words.layOff;
  return mainButton(label, count, lay, {
    class: "main primary",
    key: "lay",
    "aria-disabled":
      !layable(state.preview).length && !ways.length && (state.selected.length > 0 || !isReadyToLay(view)),
    "aria-busy": isBusy("lay"),
  });
}

/** @param {View} view @returns {MeldProps[]} */
export function melds(view) {
  const [all, hint] = [allWays(state.selected, state.preview), hintedNow()];
  return view.melds.map((_, at) => {
    const ways = onto(at, all);
    const swapping = ways.length > 0 && onlySwaps(ways);
    return {
      tap: tapMeld,
      offer: swapping ? words.swapJoker : ways.length ? words.layOff : "",
      sign: swapping ? "⇄" : "+",
      hinted: !!hint && "meld" in hint && hint.meld === at,
      busy: isBusy(`meld ${at}`),
    };
  });
}

/** @param {Held} held @param {Place} place */
export const drop = (held, place) =>
  place === "discard" ? discard(held) : place === "felt" ? layDown() : tapMeld(place);

/** @returns {Key[]} */
export const layKeys = () => [
  { letter: "l", does: words.layDown, press: lay },
  { letter: "m", does: words.keys.nextMeld, press: nextMeld },
];

/** @type {Refusals} */
export const refusals = {
  opening_too_low: ({ points, needed }) => words.tooLow(points, needed),
  not_opened: () => words.notOpened,
  must_lay_taken: ({ card }) => words.mustLayTaken(t.card(card)),
};

/** For a game in which one has to open. @param {View} view @param {number} at @returns {Badge[]} */
export const openedBadge = (view, at) =>
  players(view)[at].opened ? [{ kind: "opened", shown: "✓", spoken: words.opened }] : [];
