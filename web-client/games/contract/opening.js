// Meeting the contract: which cards are meant for it, what is still missing, and laying it down.

import { explain } from "../../i18n/words.js";
import { request } from "../../net/socket.js";
import { current, myTurn, state } from "../../state/state.js";
import {
  asMeld,
  cardsIn,
  decline,
  groups,
  hintedAs,
  isBusy,
  mainButton,
  meant,
  move,
  patiently,
  select,
  selectedInOrder,
  splitOf,
} from "../../table/index.js";
import { classes } from "../../ui/dom.js";
import turnWords from "../parts/en.js";
import { hasDrawn } from "../parts/legal.js";
import { cardsNeeded, countsOf, inWords } from "./contracts.js";
import words from "./en.js";

/** @import {Card, Preview, View} from "../../net/wire.js" */

/** One meld of the contract, with null for each empty place.
 * @typedef {{kind: "set" | "run", cards: (Card | null)[], short: number}} Slot */
/** @typedef {Preview & {slots: Slot[], obstacle: "runs_follow_on" | "whole_hand" | null}} Nearness */

/** @param {View} view @returns {{contract: string, outlines: {kind: Slot["kind"], size: number}[], whole_hand: boolean}} */
export const factsOf = (view) => view.public;

/** @param {View} view */
export const hasOpened = (view) => !!view.seats[view.you ?? -1]?.opened;

/** The groups and the selection; but a selection that is large enough stands alone. @param {View} view */
export function chosen(view) {
  const selected = selectedInOrder();
  if (selected.length >= cardsNeeded(factsOf(view).contract)) return selected;
  return [...new Set([...groups().flat(), ...selected])];
}

/** With hints on and nothing selected, the hand's own opening, unless the player's groups make one. @param {View} view */
function offered(view) {
  if (!view.settings.hints || !hasDrawn(view) || hasOpened(view) || state.selected.length || state.discarding) return;
  const made = groups().flatMap((group) => /** @type {Nearness | undefined} */ (asMeld(group))?.slots ?? []);
  const grouped = ["set", "run"].map((kind) => made.filter((slot) => slot.kind === kind && !slot.short).length);
  if (countsOf(factsOf(view).contract).every((needed, at) => grouped[at] >= needed)) return;
  const best = /** @type {Nearness | undefined} */ (splitOf(state.hand));
  return best?.slots.length && !lack(best) ? { ...best, can_lay: true } : undefined;
}

/** The cards of that opening, which are ringed. @param {View} view */
export const offeredCards = (view) => meant(state.rack, state.hand, offered(view)?.melds ?? []);

/** What the outlines show, once the server has said it. */
export const nearness = () => offered(current()) ?? /** @type {Nearness | null} */ (state.preview);

/** @param {View} view @returns {Slot[]} */
export const emptySlots = (view) =>
  factsOf(view).outlines.map(({ kind, size }) => ({ kind, cards: Array(size).fill(null), short: size }));

/** Why these cards are no opening, beginning with the meld that is nearest. @param {Nearness} near */
export function lack({ slots, obstacle, melds }) {
  if (obstacle === "whole_hand") return words.wholeHand(state.hand.length - melds.flat().length);
  if (obstacle) return words.followOn;
  const [nearest, ...others] = slots.filter(({ short }) => short).sort((a, b) => a.short - b.short);
  return nearest ? words.lacks(nearest.kind, nearest.cards.length, nearest.short, others.length) : "";
}

/** Lays what the outlines show. */
export async function open() {
  const view = current();
  const cards = offered(view) ? offeredCards(view) : chosen(view);
  const laid = await move("lay", cards, async () => {
    if (!hasDrawn(view)) return decline(explain({ code: myTurn(view) ? "wrong_phase" : "not_your_turn" }));
    if (!cards.length) return decline(words.selectContract(inWords(factsOf(view).contract)));
    /** @type {Nearness} */
    const near = nearness() ?? (await patiently(request("preview", { cards: cardsIn(cards) })));
    return lack(near) ? decline(lack(near)) : [{ type: "meld", melds: near.melds }];
  });
  if (laid) select([]);
}

/** @param {View} view */
export function openButton(view) {
  const full = nearness()?.slots.filter(({ short }) => !short).length ?? (chosen(view).length ? "…" : 0);
  return mainButton(turnWords.layDown, `${full} / ${factsOf(view).outlines.length}`, open, {
    class: classes("main primary", { hinted: hintedAs("meld") }),
    key: "lay",
    "aria-disabled": !nearness()?.can_lay,
    "aria-busy": isBusy("lay"),
  });
}
