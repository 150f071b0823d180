// Where each meld lies. As on a real table it stays there, and is only nudged when its neighbour needs the room.
// Lengths are in the widths of a card.

/** @import {Card} from "../../net/wire.js" */

/** @typedef {{cards: Card[], row: number, x: number, width: number}} Spot */

const GAP = 0.45;
/** An unfinished meld has room for what it lacks, and is no smaller a target. */
const NARROWEST = 3;
/** A row is left so much room, so that a meld can take a card and stay where it is. */
const SPARE = 1;

/** For each meld the spot that it continues: the one with which it has most in common.
 * @param {Card[][]} melds @param {Spot[]} before @returns {(Spot | undefined)[]} */
function continued(melds, before) {
  const pairs = melds.flatMap((cards, at) =>
    before.flatMap((spot, was) => {
      const common = cards.filter((card) => spot.cards.includes(card)).length;
      const same = `${cards}` === `${spot.cards}`;
      return common ? { at, spot, likeness: (same ? 100 : common) + (was === at ? 1.5 : 0) } : [];
    }),
  );
  /** @type {(Spot | undefined)[]} */
  const found = melds.map(() => undefined);
  for (const { at, spot } of pairs.sort((a, b) => b.likeness - a.likeness)) {
    if (!found[at] && !found.includes(spot)) found[at] = spot;
  }
  return found;
}

/** @param {Spot[]} row */
const lengthOf = (row) => row.reduce((sum, { width }) => sum + width + GAP, -GAP);

/** Moves a row's melds apart, no further than they have to. @param {Spot[]} row @param {number} columns */
function spread(row, columns) {
  row.sort((a, b) => a.x - b.x);
  let edge = 0;
  for (const spot of row) {
    spot.x = Math.max(spot.x, edge);
    edge = spot.x + spot.width + GAP;
  }
  edge = columns;
  for (const spot of [...row].reverse()) {
    spot.x = Math.min(spot.x, edge - spot.width);
    edge = spot.x - GAP;
  }
}

/** Puts a meld in the first gap that takes it. @param {Spot} spot @param {Spot[][]} rows @param {number} columns */
function settle(spot, rows, columns) {
  for (spot.row = 0; ; spot.row++) {
    rows[spot.row] ??= [];
    const row = rows[spot.row];
    const starts = [0, ...row.map(({ x, width }) => x + width + GAP)];
    const ends = [...row.map(({ x }) => x - GAP), columns];
    const gap = starts.findIndex((start, at) => ends[at] - start > spot.width - 0.01);
    if (gap < 0 || (row.length && lengthOf([...row, spot]) > columns - SPARE)) continue;
    spot.x = starts[gap];
    return row.splice(gap, 0, spot);
  }
}

/** An empty meld takes no room. @param {Card[][]} melds @param {number} columns @param {Spot[]} before @returns {Spot[]} */
export function spotsFor(melds, columns, before) {
  const olds = continued(melds, before);
  const spots = melds.map((cards, at) => {
    const { row = -1, x = 0 } = olds[at] ?? {};
    return { cards, row, x, width: Math.min(Math.max(cards.length, NARROWEST), columns) };
  });
  const growth = (/** @type {Spot} */ spot) => spot.width - (olds[spots.indexOf(spot)]?.width ?? 0);
  const rows = Array.from({ length: rowsOf(spots) }, (_, n) => spots.filter(({ row }) => row === n));
  for (const row of rows) {
    // A meld that has outgrown its row is the one to move.
    row.sort((a, b) => growth(b) - growth(a));
    while (lengthOf(row) > columns) row.splice(0, 1)[0].row = -1;
    spread(row, columns);
  }
  for (const spot of spots) if (spot.row < 0 && spot.cards.length) settle(spot, rows, columns);
  return spots;
}

/** @param {Spot[]} spots */
export const rowsOf = (spots) => Math.max(-1, ...spots.map(({ row }) => row)) + 1;
