// How Contract Rummy is dealt, for the fair-deal check.

import { cardsNeeded, contractOf } from "./contracts.js";

/** @import {Rules} from "../../net/wire.js" */

/** @param {Rules} rules @param {number} seats @param {number} round */
export function layout(rules, seats, round) {
  const decks = seats >= 5 ? 3 : 2;
  const byContract = cardsNeeded(contractOf(rules, round)) <= 8 ? 10 : 12;
  const cards = rules.hand_size === "by_contract" ? byContract : Number(rules.hand_size);
  return { decks, jokers: Number(rules.jokers) * decks, cards };
}
