// What 500 Rum adds to the drawing of the table: the spread pile, and for whom the laid cards count.

import words from "./en.js";

/** @import {View} from "../../net/wire.js" */

export { spreadPile } from "./spread.js";

/** @param {View} view @param {number} at */
export function badges(view, at) {
  const laid = view.public.credit[at];
  return laid ? [{ kind: "credit", shown: words.laid(laid), spoken: words.laidSoFar(laid) }] : [];
}

/** @param {View} view @param {number} meld @returns {number[]} */
export const laidBy = (view, meld) => view.public.laid_by[meld];
