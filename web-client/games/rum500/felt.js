// What 500 Rum adds to the drawing of the table: the spread pile, and for whom the laid cards count.

import { wordsOf } from "../../i18n/words.js";

/** @import {TableEvent, View} from "../../net/wire.js" */

export { spreadPile } from "./spread.js";

/** @type {typeof import("./felt.en.js").default} */
const words = wordsOf("games/rum500/felt");

/** @param {View} view @param {number} at */
export function badges(view, at) {
  const laid = view.public.credit[at];
  return laid ? [{ kind: "credit", shown: `+${laid}`, spoken: words.laidSoFar(laid) }] : [];
}

/** @param {View} view @param {number} meld @returns {number[]} */
export const laidBy = (view, meld) => view.public.laid_by[meld];

/** @param {TableEvent} event */
export function call(event) {
  if (event.type === "passed") return words.pass;
  if (event.type === "took" && event.cards) return words.takes(event.cards.length);
}
