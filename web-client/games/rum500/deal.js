// How 500 Rum is dealt, for the fair-deal check.

/** @import {Rules} from "../../net/wire.js" */

/** @param {Rules} rules @param {number} seats */
export function layout({ jokers }, seats) {
  const decks = seats >= 5 ? 2 : 1;
  return { decks, jokers: Number(jokers) * decks, cards: seats === 2 ? 13 : 7 };
}
