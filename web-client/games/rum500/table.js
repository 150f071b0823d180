// 500 Rum at the table: the shared turn, with a spread pile to take from and a pass once the stock is empty.

import { current, myTurn, state } from "../../state/state.js";
import { chip } from "../../table/index.js";
import { layingAdvice, layingPointers } from "../parts/advice.js";
import * as discarding from "../parts/discard.js";
import * as drawing from "../parts/draw.js";
import turnWords from "../parts/en.js";
import * as laying from "../parts/lay.js";
import { hasDrawn, legal } from "../parts/legal.js";
import words from "./en.js";
import * as spread from "./taking.js";

/** @import {View} from "../../net/wire.js" */
/** @import {EventKind, Pile, Refusals} from "../../table/index.js" */

const mayPass = () => legal("pass").length > 0;

/** @param {View} view */
export function advice(view) {
  if (state.depth) return spread.advice(view);
  if (!myTurn(view)) return "";
  if (hasDrawn(view)) return layingAdvice(view);
  return mayPass() ? words.takeOrPass : words.draw;
}

/** @param {View} view */
export const buttons = (view) => [
  drawing.undoTool(),
  spread.takeButton(view) || laying.layButton(view),
  mayPass() ? drawing.passButton() : discarding.doneButton(view, discarding.finish, laying.layOffs().length > 0),
];

/** @param {View} view @param {Pile} from @param {number} depth */
export const pile = (view, from, depth) => ({
  ...drawing.pile(view, from, depth),
  ...(from === "discard" && !hasDrawn(view) && spread.card(view, depth)),
});

/** @param {Pile} from @param {number} depth */
export const draw = (from, depth) => (from === "stock" ? drawing.draw(from) : spread.take(depth));

export { card, owed } from "../parts/discard.js";
export { drop, melds, readyToLay as ringed } from "../parts/lay.js";

export const keys = () => [
  ...drawing.drawKeys(() => (hasDrawn(current()) ? discarding.discardSelection() : spread.take(state.depth || 1))),
  { letter: "t", does: words.deeperKey, press: spread.deeper },
  ...laying.layKeys(),
  { letter: "x", does: turnWords.doneKey, press: () => (mayPass() ? drawing.pass() : discarding.finish()) },
];

/** @param {View} view */
export const pointers = (view) => layingPointers(view, words.pointer);

export const countsMelds = () => true;

/** @type {Record<string, EventKind>} */
export const events = {
  passed: drawing.passed,
  took: {
    deed: ({ card, cards }) => (cards ? words.tookDeep(chip(card), cards.length - 1) : words.took(chip(card))),
    call: ({ cards }) => cards && words.takes(cards.length),
    motion({ card, cards = [card] }, { gain, piled, pile }) {
      for (const [at, each] of cards.entries()) gain(each, piled[at] ?? pile, at * 40);
    },
  },
};

/** @type {Refusals} */
export const refusals = {
  ...laying.refusals,
  draw_not_allowed: (_, view) => (view.stock ? turnWords.drawStock : words.stockEmpty),
};
