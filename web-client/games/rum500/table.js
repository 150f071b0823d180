// 500 Rum at the table: the shared turn, with a spread pile to take from and a pass once the stock is empty.

import { wordsOf } from "../../i18n/words.js";
/** @import {TableEvent, View} from "../../net/wire.js" */
/** @import {Pile} from "../../screens/table/targets.js" */
import { current, myTurn, state } from "../../store/state.js";
import { layingAdvice, layingPointers } from "../turn/advice.js";
import * as discarding from "../turn/discard.js";
import * as drawing from "../turn/draw.js";
import * as laying from "../turn/lay.js";
import { hasDrawn, legal } from "../turn/legal.js";
import * as spread from "./taking.js";

/** @type {typeof import("./table.en.js").default} */
const words = wordsOf("games/rum500/table");
/** @type {typeof import("../turn/en.js").default} */
const turnWords = wordsOf("games/turn");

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

export const meld = laying.meld;
export const card = discarding.card;
export const drop = laying.drop;

export const keys = () => [
  ...drawing.drawKeys(() => (hasDrawn(current()) ? discarding.discardSelection() : spread.take(state.depth || 1))),
  { letter: "t", does: words.deeperKey, press: spread.deeper },
  ...laying.layKeys(),
  { letter: "x", does: words.doneKey, press: () => (mayPass() ? drawing.pass() : discarding.finish()) },
];

/** @param {View} view */
export const pointers = (view) => layingPointers(view, words.pointer);

export const countsMelds = () => true;

/** @param {TableEvent} event */
export function deed(event) {
  if (event.type === "passed") return words.passed;
  if (event.type === "took" && event.cards) return words.tookDeep(`{${event.card}}`, event.cards.length - 1);
}

/** @param {{code: string}} refusal @param {View} view */
export function explain({ code }, view) {
  if (code === "draw_not_allowed") return view.stock ? turnWords.drawStock : words.stockEmpty;
}
