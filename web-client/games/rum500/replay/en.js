// The replay's words for 500 Rum, in English.

export default {
  /** @param {number} n */
  laid: (n) => `laid\u00a0${n}`,
  /** @param {number} n */
  held: (n) => `held\u00a0${n}`,
  /** @type {Record<string, (winner: string) => string>} */
  endings: {
    out: (winner) => `${winner} is out.`,
    stock: () => "The stock is empty, so the round is over.",
    stalemate: () => "Play has stalled, so the round is over.",
  },
};
