// Rommé at the table: the shared turn, with jokers to give back and discards to claim.

import { wordsOf } from "../../i18n/words.js";
import { allSwitches } from "../../net/config.js";
/** @import {Action, View} from "../../net/wire.js" */
import { decline, move } from "../../screens/table/moves.js";
import { select } from "../../screens/table/selection.js";
/** @import {Pile} from "../../screens/table/targets.js" */
import { current, myTurn, state, update } from "../../store/state.js";
import { layingAdvice, layingPointers } from "../turn/advice.js";
import * as discarding from "../turn/discard.js";
import * as drawing from "../turn/draw.js";
import * as laying from "../turn/lay.js";
import { hasDrawn, legal } from "../turn/legal.js";
import * as claims from "./claims.js";

/** @type {typeof import("./table.en.js").default} */
const words = wordsOf("games/romme/table");
/** @type {typeof import("../turn/en.js").default} */
const turnWords = wordsOf("games/turn");

/** @param {View} view */
const startsWithExtra = (view) => view.turns === 0 && allSwitches(view.rules).first_turn === "extra_card";

/** "Done" first gives back the jokers that are owed. */
async function finish() {
  const view = current();
  if (!legal("return_joker").length) return discarding.finish();
  const returns = view.debts.map(() => /** @type {Action} */ ({ type: "return_joker" }));
  if (!(await move("discard", [], () => returns))) return;
  select([]);
  const duty = discarding.duty(current());
  if (duty) decline(duty);
  else update({ discarding: true, message: words.jokerReturned });
}

/** @param {View} view */
export function advice(view) {
  if (!myTurn(view)) return claims.advice(view);
  if (!hasDrawn(view)) return claims.drawAdvice(view) || drawing.drawAdvice();
  const untouched = view.as_dealt && !state.selected.length && !state.discarding;
  return untouched && startsWithExtra(view) ? words.extraCard : layingAdvice(view);
}

/** @param {View} view */
export const buttons = (view) => [
  drawing.undoTool(),
  laying.layButton(view),
  discarding.doneButton(view, finish, laying.layOffs().length > 0),
];

/** @param {View} view @param {Pile} from @param {number} depth */
export const pile = (view, from, depth) => ({
  ...drawing.pile(view, from, depth),
  ...(from === "stock" && myTurn(view) && startsWithExtra(view) && { onclick: () => decline(words.extraCard) }),
  ...(from === "discard" && claims.offered(view) && claims.pile(view)),
});

/** @param {Pile} from */
export const draw = (from) => (from === "discard" && claims.offered(current()) ? claims.claim() : drawing.draw(from));

export const meld = laying.meld;
export const card = discarding.card;
export const drop = laying.drop;

export const keys = () => [
  ...drawing.drawKeys(() => pile(current(), "discard", 1).onclick()),
  ...laying.layKeys(),
  { letter: "x", does: turnWords.keys.done, press: finish },
  ...(allSwitches(current().rules).claims ? [{ letter: "k", does: words.claimKey, press: claims.claim }] : []),
];

/** @param {View} view */
export const pointers = (view) => layingPointers(view);

/** @param {View} view */
export const countsMelds = (view) => !!allSwitches(view.rules).opening;

export const deed = claims.deed;
export const news = claims.news;

/** @param {{code: string, details: any}} refusal @param {View} view */
export function explain(refusal, view) {
  if (refusal.code === "joker_owed" && !view.legal.some(({ type }) => type === "return_joker")) {
    return turnWords.jokerStuck;
  }
  return claims.explain(refusal, view);
}
