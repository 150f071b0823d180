// The start of a turn: the two piles, and taking a draw back. What is not allowed goes to the server, which says why.

import { current } from "../../state/state.js";
import { decline, hintedAs, hintedNow, isBusy, mainButton, move, tool } from "../../table/index.js";
import { classes } from "../../ui/dom.js";
import { discardSelection, mayDiscardSelection } from "./discard.js";
import words from "./en.js";
import { hasDrawn, legal } from "./legal.js";

/** @import {Action, View} from "../../net/wire.js" */
/** @import {Key, Pile, PileProps} from "../../table/index.js" */

/** @param {Pile} from @param {number} [depth] */
export const draw = (from, depth = 1) =>
  move(from, [], () =>
    hasDrawn(current()) ? decline(words.alreadyDrawn) : [{ type: "draw", from, ...(depth > 1 && { depth }) }],
  );

export const tapDiscardPile = () => (hasDrawn(current()) ? discardSelection() : draw("discard"));

/** @param {View} _view @param {Pile} from @param {number} depth @returns {PileProps} */
export function pile(_view, from, depth) {
  const onTop = from === "discard" && depth === 1;
  const draws = (/** @type {Action | undefined} */ action) =>
    action?.type === "draw" && action.from === from && (action.depth ?? 1) === depth;
  return {
    onclick: from === "stock" ? () => draw("stock") : tapDiscardPile,
    target: legal("draw").some(draws) || (onTop && mayDiscardSelection()),
    hinted: draws(hintedNow()) || (onTop && !!hintedAs("discard")),
    busy: isBusy(from),
    coming: false,
    marked: false,
    offer: "",
  };
}

/** @param {Pile} from */
export const mayDraw = (from) => legal("draw").some((action) => action.from === from);

export const drawAdvice = () => (mayDraw("discard") ? words.drawEither : words.drawStock);

export const pass = () => move("pass", [], () => [{ type: "pass" }]);

/** The event. */
export const passed = { deed: () => words.passed, call: () => words.passCall };

/** In place of "Done", where one may decline to draw. */
export const passButton = () =>
  mainButton(words.pass, "", pass, {
    class: classes("main plain", { hinted: !!hintedAs("pass") }),
    key: "done",
    "aria-busy": isBusy("pass"),
  });

const undo = () => move("undo", [], () => [{ type: "undo" }]);

export const undoTool = () =>
  tool("undo", words.undo, undo, {
    class: classes("tool quiet", { hinted: !!hintedAs("undo") }),
    "aria-disabled": !legal("undo").length,
    "aria-busy": isBusy("undo"),
  });

/** @param {() => unknown} tapPile @returns {Key[]} */
export const drawKeys = (tapPile) => [
  { letter: "d", does: words.keys.draw, press: () => draw("stock") },
  { letter: "p", does: words.keys.pile, press: tapPile },
  { letter: "u", does: words.undo, press: undo },
];
