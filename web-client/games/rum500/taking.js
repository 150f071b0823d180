// Taking from the spread pile. A first touch shows what would come along; a second takes it.

import { current, myTurn, state, update } from "../../state/state.js";
import { isBusy, mainButton, move } from "../../table/index.js";
import { cardText, meldElement } from "../../ui/cards.js";
import { choose } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { hasDrawn } from "../parts/legal.js";
import words from "./en.js";

/** @import {View} from "../../net/wire.js" */

/** Top first. @param {View} view @param {number} depth */
const coming = (view, depth) => view.discard.cards?.slice(0, depth) ?? [];

/** @param {View} view @param {number} depth */
const deepest = (view, depth) => cardText(coming(view, depth).at(-1) ?? "");

/** @param {View} view @param {number} depth @returns {boolean} */
const layable = (view, depth) => view.private?.layable.includes(depth) ?? false;

/** @param {View} view */
const toDraw = (view) => myTurn(view) && !hasDrawn(view);

/** @param {View} view @param {number} depth */
const confirmed = (view, depth) =>
  choose({
    title: words.reallyTake,
    body: [meldElement({ cards: coming(view, depth).reverse() }), h("p", {}, words.warning(deepest(view, depth)))],
    choices: [
      { label: words.leave, value: false, primary: true },
      { label: words.takeAnyway, value: true },
    ],
  });

/** @param {number} depth */
export function take(depth) {
  const view = current();
  const doubtful = toDraw(view) && depth > 1 && !layable(view, depth);
  return move("discard", [], async () =>
    !doubtful || (await confirmed(view, depth))
      ? [{ type: "draw", from: "discard", ...(depth > 1 && { depth }) }]
      : null,
  );
}

/** The top card comes alone, so one touch takes it, unless the player is just looking through the pile. @param {number} depth */
function touch(depth) {
  const again = state.depth === depth;
  if (toDraw(current()) && (again || (depth === 1 && !state.depth))) return take(depth);
  update({ depth: again ? 0 : depth, note: "" });
}

/** Looks one card further down, and from the bottom starts again. */
export function deeper() {
  const view = current();
  if (!hasDrawn(view) && view.discard.count) update({ depth: (state.depth % view.discard.count) + 1, note: "" });
}

/** A card of the pile, before one's draw or off turn. @param {View} view @param {number} depth */
export const card = (view, depth) => ({
  onclick: () => touch(depth),
  coming: depth <= state.depth,
  marked: layable(view, depth),
  busy: isBusy("discard") && depth <= Math.max(state.depth, 1),
});

/** @param {View} view */
export function advice(view) {
  const { depth } = state;
  const card = deepest(view, depth);
  if (!toDraw(view)) return words.wouldCome(card, depth - 1);
  if (depth === 1) return words.takeTop(card);
  return (layable(view, depth) ? words.takeDeep : words.cannotLay)(card, depth - 1);
}

/** @param {View} view */
export function takeButton(view) {
  const { depth } = state;
  if (!depth || !toDraw(view)) return null;
  return mainButton(words.take, words.count(depth), () => take(depth), {
    class: depth === 1 || layable(view, depth) ? "main primary" : "main plain",
    key: "lay",
    "aria-busy": isBusy("discard"),
  });
}
