// What Gin adds to the drawing of the table: no melds lie there, but the other hand does, face down until the end.

import { players } from "../../state/state.js";
import { cardElement, meldElement } from "../../ui/cards.js";
import { h } from "../../ui/dom.js";

/** @import {View} from "../../net/wire.js" */

export { showdown as reckoning } from "./showdown.js";

/** A hand at the end, its melds first. @param {View} view @param {number} at */
function revealed({ result }, at) {
  const melds = /** @type {Partial<import("./showdown.js").Knocked> | null} */ (result)?.showdown?.melds[at] ?? [];
  return result && [...new Set([...melds.flat(), ...result.hands[at]])];
}

/** @param {View} view @param {number} at */
export function inFront(view, at) {
  if (at === view.you) return [];
  const [length, shown] = [players(view)[at].cards, revealed(view, at)];
  const backs = Array.from({ length }, (_, n) => h("span", { "--turn": n - (length - 1) / 2 }, cardElement(null)));
  const fan = shown ? meldElement({ cards: shown }) : h("span", { class: "fan" }, backs);
  return [h("span", { class: "other-hand", key: `${shown ?? length}` }, fan)];
}
