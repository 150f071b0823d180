// The replay's words for Gin, in English.

export default {
  /** @param {string} name @param {string} card */
  knocks: (name, card) => `${name} discards ${card} and knocks.`,
  /** @param {string} card */
  knock: (card) => `discard ${card} and knock`,
  /** @param {string} name @param {string} cards */
  laysOff: (name, cards) => `${name} lays off ${cards}.`,
  /** @param {number} n */
  deadwood: (n) => `deadwood ${n}`,
  /** @type {Record<string, (winner: string, sum: string) => string>} */
  endings: {
    gin: (winner, sum) => `Gin! ${winner} scores ${sum}.`,
    knock: (winner, sum) => `${winner} scores ${sum}.`,
    undercut: (winner, sum) => `Undercut! ${winner} scores ${sum}.`,
  },
  /** @type {Record<string, string>} */
  voids: {
    stock: "Only two cards are left in the stock, so nobody scores.",
    stalemate: "Play has stalled, so nobody scores.",
  },
  /** @type {Record<string, string>} */
  kinds: { knock: "A missed knock", gin: "A missed gin", wait: "Knocked too early" },
};
