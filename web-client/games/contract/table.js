// Contract Rummy at the table: the shared turn with claims and jokers, and one opening in place of free melding.

import { explain } from "../../i18n/words.js";
import { allSwitches } from "../../net/config.js";
import { current, myTurn, players, state } from "../../state/state.js";
import { decline, mainButton, nextMeld } from "../../table/index.js";
import { cardText } from "../../ui/cards.js";
import * as claims from "../parts/claims.js";
import * as discarding from "../parts/discard.js";
import * as drawing from "../parts/draw.js";
import turnWords from "../parts/en.js";
import * as jokers from "../parts/jokers.js";
import * as laying from "../parts/lay.js";
import { hasDrawn, legal } from "../parts/legal.js";
import { inWords } from "./contracts.js";
import words from "./en.js";
import { chosen, factsOf, hasOpened, lack, nearness, offeredCards, open, openButton } from "./opening.js";

/** @import {View} from "../../net/wire.js" */
/** @import {Held} from "../../state/shapes.js" */
/** @import {Pile, Place, Pointer, Refusals} from "../../table/index.js" */

export { drawOrClaim as draw, news } from "../parts/claims.js";

export { owed } from "../parts/discard.js";
export { melds } from "../parts/lay.js";

/** @param {View} view */
export const previewed = (view) => view.you !== null && !hasOpened(view) && chosen(view);

const mayLayOff = () => legal("lay_off").length > 0 || legal("swap").length > 0;

/** Why the selection goes on no meld, for someone who has opened. @param {View} view */
function whyNoLayOff(view) {
  if (!hasDrawn(view)) return explain({ code: myTurn(view) ? "wrong_phase" : "not_your_turn" });
  if (!players(view)[view.turn].laid && !allSwitches(view.rules).lay_off_at_once) return words.justOpened;
  return state.selected.length ? words.fitsNowhere(state.selected.length) : words.selectToLayOff;
}

/** @param {View} view */
function playAdvice(view) {
  const { selected } = state;
  const near = hasOpened(view) ? null : nearness();
  if (state.discarding) return turnWords.tapDiscard;
  if (near?.can_lay) return words.met;
  if (laying.takers().length) return turnWords.tapMeld;
  if (discarding.duty(view)) return discarding.duty(view);
  if (discarding.mayDiscardSelection()) return hasOpened(view) ? turnWords.discardIt : turnWords.discardOrMore;
  if (selected.length === 1) return turnWords.notThatCard(cardText(selected[0].card));
  if (hasOpened(view)) {
    if (selected.length) return whyNoLayOff(view);
    return mayLayOff() ? turnWords.layOffOrDiscard : turnWords.selectDiscard;
  }
  if (selected.length) return (near && lack(near)) || turnWords.selected(selected.length);
  return words.openOrDiscard(inWords(factsOf(view).contract));
}

/** @param {View} view */
export function advice(view) {
  if (!myTurn(view)) return claims.advice(view);
  return hasDrawn(view) ? playAdvice(view) : claims.drawAdvice(view) || drawing.drawAdvice();
}

/** Does what the main button says. */
function lay() {
  const view = current();
  if (!hasOpened(view)) return open();
  return laying.takers().length ? laying.lay() : decline(whyNoLayOff(view));
}

/** @param {View} view */
function layButton(view) {
  if (!hasOpened(view)) return openButton(view);
  if (laying.takers().length) return laying.layButton(view);
  return mainButton(turnWords.layOff, "", lay, { class: "main primary", key: "lay", "aria-disabled": true });
}

/** @param {View} view */
export const buttons = (view) => [
  drawing.undoTool(),
  layButton(view),
  discarding.doneButton(view, jokers.finish, laying.takers().length > 0 || !!nearness()?.can_lay),
];

/** @param {View} view @param {Pile} from @param {number} depth */
export const pile = (view, from, depth) => ({ ...drawing.pile(view, from, depth), ...claims.pile(view, from) });

/** @param {Held} held */
export function card(held) {
  const plain = discarding.card(held);
  return { ...plain, target: plain.target || offeredCards(current()).includes(held) };
}

/** @param {Held} held @param {Place} place */
export function drop(held, place) {
  if (place !== "felt") return laying.drop(held, place);
  return hasOpened(current()) ? decline(words.noNewMelds) : open();
}

export const keys = () => [
  ...drawing.drawKeys(() => pile(current(), "discard", 1).onclick()),
  { letter: "l", does: words.layKey, press: lay },
  { letter: "m", does: turnWords.keys.nextMeld, press: nextMeld },
  { letter: "x", does: turnWords.keys.done, press: jokers.finish },
  ...claims.keys(),
];

/** @param {View} view @returns {Pointer[]} */
export const pointers = (view) => [
  { name: "draw", text: turnWords.pointers.draw, at: "piles", applies: myTurn(view) && !hasDrawn(view) },
  { name: "lay_off", text: turnWords.pointers.layOff, at: "hand", applies: legal("lay_off").length > 0 },
  { name: "discard", text: turnWords.pointers.discard, at: "piles", applies: discarding.mayDiscardSelection() },
  { name: "melds", text: words.pointer, at: "hand", applies: hasDrawn(view) && !hasOpened(view) },
];

export const countsMelds = () => false;

export const events = { ...jokers.events, ...claims.events };

/** @type {Refusals} */
export const refusals = {
  ...jokers.refusals,
  ...claims.refusals,
  contract_not_met({ why, left }, view) {
    if (why === "whole_hand") return words.wholeHand(left);
    return why === "runs_follow_on" ? words.followOn : words.selectContract(inWords(factsOf(view).contract));
  },
  already_opened: () => words.noNewMelds,
  not_opened: ({ why }) => (why === "just_opened" ? words.justOpened : words.openFirst),
};
