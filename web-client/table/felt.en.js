// The words on the seats, piles and melds, in English.

import { rewordable } from "../i18n/reword.js";

export default rewordable("felt", {
  table: "The table",
  onTurn: "on turn",
  standIn: "bot",
  /** @param {number} n */
  only: (n) => (n === 1 ? "only 1 card left" : `only ${n} cards left`),
  /** @param {number} n */
  points: (n) => (n === 1 ? "1 point" : `${n} points`),
  /** @param {number} n */
  penalties: (n) => (n === 1 ? "1 penalty point" : `${n} penalty points`),
  /** @param {number} n */
  nearlyOut: (n) => (n === 1 ? "Last card!" : `${n} cards left!`),
  /** @type {(n: number) => string} */
  cardsShort: (n) => (n === 1 ? "card" : "cards"),
  pointsShort: " pts",
  stock: "Stock",
  discardPile: "Discard pile",
  empty: "empty",
  melds: "Melds on the table",
  noMelds: "No melds yet",
  meldsAre: "A meld is three or more cards: one rank in different suits, or one suit in a row.",
  /** @type {(kind: string | undefined, name: string | undefined, cards: string) => string} */
  meldOf: (kind, name, cards) => `${kind === "set" ? "Set" : "Run"}${name ? ` of ${name}` : ""}: ${cards}`,
  /** @type {(card: string, name: string) => string} */
  laidBy: (card, name) => `${card} counts for ${name}`,
  /** @param {number} n */
  more: (n) => `${n} more`,
});
