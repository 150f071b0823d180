// How Räuber-Rommé is dealt, for the fair-deal check.

/** @import {LayoutOf} from "../../table/index.js" */

/** @type {LayoutOf} */
export const layout = ({ jokers, hand_size, turn }) => ({
  decks: 2,
  jokers: Number(jokers),
  cards: Number(hand_size),
  noUpcard: turn === "lay_or_draw",
});
