// Shares the hand's cards out among its rows, evenly and without parting a group. hand.css does the measuring.

import { arrangement } from "./arrangement.js";

/** @import {Held} from "../state/shapes.js" */

/** @typedef {{cards: Held[], grouped: boolean}} Run cards side by side; a gap parts one run from the next */

/** So many cards fit one row of any screen. */
const ROOMY = 7;
/** What a gap costs a row, in cards. */
const GAP = 0.3;

/** @param {number} places the cards to keep room for */
export function rowCount(places) {
  const screen = arrangement();
  if (screen === "wide" || screen === "sideways" || places <= ROOMY) return 1;
  return places > (screen === "tall" ? 24 : 16) ? 3 : 2;
}

/** @param {Run[]} row */
export const sizeOf = (row) => row.reduce((sum, run) => sum + run.cards.length, 0);

/** Fills one row after the other, up to a width in cards. @param {Held[][]} groups @param {Held[]} loose @param {number} width */
function fill(groups, loose, width) {
  /** @type {Run[][]} */
  const rows = [];
  const runs = [
    ...groups.map((cards) => ({ cards, grouped: true })),
    ...loose.map((held) => ({ cards: [held], grouped: false })),
  ];
  for (const run of runs) {
    const row = rows.at(-1) ?? [];
    const joins = !run.grouped && row.at(-1)?.grouped === false;
    const gaps = row.length - (joins ? 1 : 0);
    if (!row.length || sizeOf(row) + run.cards.length + gaps * GAP > width) rows.push([run]);
    else if (joins) row.at(-1)?.cards.push(...run.cards);
    else row.push(run);
  }
  return rows;
}

/** @param {Held[][]} groups @param {Held[]} loose @param {number} most rows */
export function inRows(groups, loose, most) {
  const count = groups.flat().length + loose.length;
  for (let width = count > ROOMY ? Math.ceil(count / most) : ROOMY + 1; ; width += 0.5) {
    const rows = fill(groups, loose, width);
    if (rows.length <= most) return rows;
  }
}
