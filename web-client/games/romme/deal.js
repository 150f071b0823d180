// How the Rommé family is dealt, for the fair-deal check.

/** @import {LayoutOf} from "../../table/index.js" */

/** @param {number} seats */
const byPlayers = (seats) => (seats === 2 ? 10 : seats <= 4 ? 7 : 6);

/** @type {LayoutOf} */
export const layout = ({ decks, jokers, hand_size, first_turn }, seats) => ({
  decks: Number(decks),
  jokers: Number(jokers),
  cards: hand_size === "by_players" ? byPlayers(seats) : Number(hand_size),
  extraCard: first_turn === "extra_card",
});
