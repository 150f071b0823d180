// Rommé at the table: the shared turn, with jokers to give back and discards to claim.

import { allSwitches } from "../../net/config.js";
import { current, myTurn, state } from "../../state/state.js";
import { decline } from "../../table/index.js";
import { layingAdvice, layingPointers } from "../parts/advice.js";
import * as claims from "../parts/claims.js";
import * as discarding from "../parts/discard.js";
import * as drawing from "../parts/draw.js";
import turnWords from "../parts/en.js";
import * as jokers from "../parts/jokers.js";
import * as laying from "../parts/lay.js";
import { hasDrawn } from "../parts/legal.js";
import words from "./en.js";

/** @import {View} from "../../net/wire.js" */
/** @import {Pile} from "../../table/index.js" */

/** @param {View} view */
const startsWithExtra = (view) => view.turns === 0 && allSwitches(view.rules).first_turn === "extra_card";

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
  discarding.doneButton(view, jokers.finish, laying.layOffs().length > 0),
];

/** @param {View} view @param {Pile} from @param {number} depth */
export const pile = (view, from, depth) => ({
  ...drawing.pile(view, from, depth),
  ...(from === "stock" && myTurn(view) && startsWithExtra(view) && { onclick: () => decline(words.extraCard) }),
  ...claims.pile(view, from),
});

export const draw = claims.drawOrClaim;
export { card, owed } from "../parts/discard.js";
export { drop, melds, readyToLay as ringed } from "../parts/lay.js";

export const keys = () => [
  ...drawing.drawKeys(() => pile(current(), "discard", 1).onclick()),
  ...laying.layKeys(),
  { letter: "x", does: turnWords.keys.done, press: jokers.finish },
  ...claims.keys(),
];

export const pointers = layingPointers;

/** @param {View} view */
export const countsMelds = (view) => !!allSwitches(view.rules).opening;

export const events = { ...jokers.events, ...claims.events };
export const refusals = { ...laying.refusals, ...jokers.refusals, ...claims.refusals };
export const news = claims.news;
