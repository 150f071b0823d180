// Gin at the table: the offer of the first card, the deadwood, and the knock.

import { wordsOf } from "../../i18n/words.js";
import { allSwitches } from "../../net/config.js";
import { mainButton } from "../../screens/table/actions.js";
/** @import {Card, TableEvent, View} from "../../net/wire.js" */
import { hintedNow } from "../../screens/table/hints.js";
import { decline, isBusy, move } from "../../screens/table/moves.js";
import { select } from "../../screens/table/selection.js";
/** @import {Place, Pointer} from "../../screens/table/targets.js" */
/** @import {Held} from "../../store/state.js" */
import { current, myTurn, players, state, update } from "../../store/state.js";
import { cardText } from "../../ui/cards.js";
import { classes } from "../../ui/classes.js";
import * as discarding from "../turn/discard.js";
import * as drawing from "../turn/draw.js";
import { hasDrawn, legal } from "../turn/legal.js";

/** @type {typeof import("./table.en.js").default} */
const words = wordsOf("games/gin/table");
/** @type {typeof import("../turn/en.js").default} */
const turnWords = wordsOf("games/turn");

/** `after` is the deadwood left by parting with each card that may go.
 * @param {View} view @returns {{melds: Card[][], deadwood: number, after: Record<Card, number>}} */
const own = (view) => view.private ?? { melds: [], deadwood: 0, after: {} };

/** @param {View} view */
const limit = (view) => Number(allSwitches(view.rules).knock_limit);

/** @param {View} view */
const offered = (view) => myTurn(view) && view.phase === "offer";

/** The card that "Knock" parts with: the selected one, or else the hint's or the best. @param {View} view */
function knockCard(view) {
  const { after } = own(view);
  const { selected, hand } = state;
  if (selected.length > 1) return;
  const allowed = (selected.length ? selected : hand).filter((held) =>
    legal("knock").some(({ card }) => card === held.card),
  );
  const hint = hintedNow();
  const hinted = allowed.find(({ card }) => hint?.type === "knock" && hint.card === card);
  return hinted ?? allowed.sort((a, b) => after[a.card] - after[b.card])[0];
}

/** @param {View} view */
function whyNoKnock(view) {
  if (!hasDrawn(view)) return words.knockAfterDraw;
  const { after } = own(view);
  const { selected } = state;
  if (selected.length > 1) return words.selectOneToKnock;
  const left = selected.length ? after[selected[0].card] : Math.min(...Object.values(after));
  return left === undefined ? words.justTaken : words.tooHigh(left, limit(view));
}

function knock() {
  const view = current();
  const held = knockCard(view);
  return move("knock", held ? [held] : [], () =>
    held ? [{ type: "knock", card: held.card }] : decline(whyNoKnock(view)),
  );
}

/** @param {View} view */
function playAdvice(view) {
  const { after } = own(view);
  const { selected } = state;
  if (state.discarding) return turnWords.tapDiscard;
  if (selected.length > 1) return words.selectJustOne;
  const knocking = knockCard(view);
  if (knocking) {
    const [card, left] = [cardText(knocking.card), after[knocking.card]];
    return left ? words.mayKnock(card, left) : words.isGin(card);
  }
  if (!selected.length) return turnWords.selectDiscard;
  const left = after[selected[0].card];
  return left === undefined ? words.justTaken : words.leaves(cardText(selected[0].card), left);
}

/** @param {View} view */
export function advice(view) {
  const top = cardText(view.discard.top ?? "");
  if (view.phase === "offer")
    return offered(view) ? words.offer(top) : words.offerTo(players(view)[view.turn].name, top);
  if (!myTurn(view)) return "";
  if (hasDrawn(view)) return playAdvice(view);
  return drawing.mayDraw("discard") ? turnWords.drawEither : words.bothPassed;
}

/** It always shows the deadwood: that of the hand, or what the selected or best discard would leave. @param {View} view */
function knockButton(view) {
  const { after, deadwood } = own(view);
  const held = knockCard(view);
  const parting = held ?? (state.selected.length === 1 ? state.selected[0] : undefined);
  const left = after[parting?.card ?? ""] ?? Math.min(deadwood, ...Object.values(after));
  return mainButton(held && !left ? words.gin : words.knock, words.deadwood(left), knock, {
    class: classes("main primary", { hinted: hintedNow()?.type === "knock" }),
    key: "knock",
    "aria-disabled": !held,
    "aria-busy": isBusy("knock"),
  });
}

/** @param {View} view */
export const buttons = (view) => [
  drawing.undoTool(),
  knockButton(view),
  offered(view) ? drawing.passButton() : discarding.doneButton(view, discarding.finish, !!knockCard(view)),
];

export const pile = drawing.pile;
export const draw = drawing.draw;

/** The card that "Knock" would part with is ringed. @param {Held} held */
export function card(held) {
  const plain = discarding.card(held);
  return state.discarding ? plain : { ...plain, target: held === knockCard(current()) };
}

/** @param {Held} held @param {Place} place */
export function drop(held, place) {
  if (place === "discard") return discarding.discard(held);
  select([]);
  update({ message: words.meldsStay });
}

export const keys = () => [
  ...drawing.drawKeys(drawing.tapDiscardPile),
  { letter: "x", does: words.doneKey, press: () => (offered(current()) ? drawing.pass() : discarding.finish()) },
  { letter: "k", does: words.knock, press: knock },
];

/** @param {View} view @returns {Pointer[]} */
export const pointers = (view) => [
  { name: "draw", text: words.pointers.draw, at: "piles", applies: myTurn(view) && !hasDrawn(view) },
  { name: "knock", text: words.pointers.knock, at: "hand", applies: legal("knock").length > 0 },
  { name: "melds", text: words.pointers.melds, at: "hand", applies: hasDrawn(view) },
  { name: "limit", text: words.pointers.limit(limit(view)), at: "hand", applies: hasDrawn(view) },
];

export const countsMelds = () => false;

/** @param {View} view */
export const ownMelds = (view) => own(view).melds;

/** @param {TableEvent} event */
export function deed(event) {
  if (event.type === "passed") return words.passed;
  if (event.type === "knocked") return words.knocked(`{${event.card}}`);
}

/** @param {{code: string, details: any}} refusal @param {View} view */
export function explain({ code, details }, view) {
  if (code === "deadwood_too_high") return words.tooHigh(details.deadwood, details.limit);
  if (code === "discard_not_allowed") return words.justTaken;
  if (offered(view) && ["draw_not_allowed", "wrong_phase"].includes(code)) return words.offerFirst;
}
