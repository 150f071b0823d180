// How large the cards on the table are. They never get too small for a finger: the table scrolls instead.

import { rowsOf, spotsFor } from "./spots.js";

/** @import {Card} from "../../net/wire.js" */
/** @import {Spot} from "./spots.js" */

/** @typedef {{width: number, height: number}} Room in pixels */
/** `cell` is a card's width in pixels, and `free` the spot for a new meld.
 * @typedef {{width: number, cell: number, spots: Spot[], free: Spot, rows: number}} Layout */

/** Few and far apart, so that the size seldom changes. */
const CELLS = [72, 58, 48, 40, 35, 30, 26];

/** From one row to the next. @param {number} cell */
export const pitchOf = (cell) => Math.round(cell * 1.4 + Math.max(7, cell * 0.26));

/** @param {Card[][]} melds @param {number} width @param {number} cell @param {Spot[]} before @returns {Layout} */
function withCell(melds, width, cell, before) {
  const spots = spotsFor([...melds, ["new"]], width / cell, before);
  return { width, cell, spots: spots.slice(0, -1), free: spots[melds.length], rows: rowsOf(spots.slice(0, -1)) };
}

/** @param {Card[][]} melds @param {Room} room @param {Layout | undefined} last at this width
 * @param {boolean} steady the player is at work, so that the size must not change */
export function laidOut(melds, { width, height }, last, steady) {
  const fits = (/** @type {Layout} */ { rows, cell }) => rows * pitchOf(cell) <= height;
  /** @param {number[]} cells @param {Spot[]} before */
  function largest(cells, before) {
    const options = cells.map((cell) => withCell(melds, width, cell, before));
    return options.find(fits) ?? options[options.length - 1];
  }
  // Room for a long run and for some rows, so that the first melds need not shrink at once.
  const roomy = CELLS.filter((cell) => cell === CELLS.at(-1) || (cell * 8 <= width && pitchOf(cell) * 3 <= height));
  if (!last || !melds.length) return largest(roomy, []);
  // Cards shrink where they lie. The table is tidied only once its gaps have grown large.
  const kept = largest(steady ? [last.cell] : CELLS.slice(CELLS.indexOf(last.cell)), last.spots);
  if (steady || fits(kept)) return kept;
  return kept.rows > withCell(melds, width, kept.cell, []).rows + 2 ? largest(roomy, []) : kept;
}
