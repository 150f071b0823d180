// What Gin adds to the drawing of the table: no melds lie there, but the other hand does, face down until the end.

import { wordsOf } from "../../i18n/words.js";
/** @import {TableEvent, View} from "../../net/wire.js" */
import { players } from "../../store/state.js";
import { cardElement, meldElement } from "../../ui/cards.js";
import { h, once } from "../../ui/dom.js";

export { showdown as reckoning } from "./showdown.js";

/** @type {typeof import("./felt.en.js").default} */
const words = wordsOf("games/gin/felt");

export const badges = () => [];

/** A hand at the end, its melds first. @param {View} view @param {number} at */
function revealed({ result }, at) {
  const melds = /** @type {Partial<import("./showdown.js").Knocked> | null} */ (result)?.showdown?.melds[at] ?? [];
  return result && [...new Set([...melds.flat(), ...result.hands[at]])];
}

/** @param {View} view @param {number} at */
export function inFront(view, at) {
  if (at === view.you) return [];
  const [length, shown] = [players(view)[at].cards, revealed(view, at)];
  const backs = () =>
    Array.from({ length }, (_, n) => h("span", { "--turn": n - (length - 1) / 2 }, cardElement(null)));
  const fan = () => (shown ? meldElement({ cards: shown }) : h("span", { class: "fan" }, backs()));
  return [once(`${shown ?? length}`, { class: "other-hand" }, fan)];
}

/** @param {TableEvent} event @param {View} view */
export function call(event, view) {
  if (event.type === "passed") return words.pass;
  if (event.type === "knocked") return view.result?.ending === "gin" ? words.gin : words.knock;
}
