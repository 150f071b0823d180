// 500 Rum's spread pile and marks, in English.

export default {
  pass: "Pass",
  /** @param {number} n */
  takes: (n) => `I’ll take ${n}`,
  /** @param {number} n */
  laidSoFar: (n) => `${n} points laid in this round`,
  /** @param {number} n */
  pile: (n) => `Discard pile, ${n === 1 ? "1 card" : `${n} cards`}`,
  emptyPile: "Discard pile, empty",
  /** @type {(card: string, depth: number) => string} */
  inPile: (card, depth) =>
    depth === 1 ? `${card}, on top` : `${card}, with the ${depth === 2 ? "card" : `${depth - 1} cards`} above it`,
  layable: "can be laid at once",
};
