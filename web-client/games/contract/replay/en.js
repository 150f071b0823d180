// The replay's words for Contract Rummy, in English.

export default {
  /** @param {string} contract */
  contract: (contract) => `The contract is ${contract}.`,
  /** @type {Record<string, (winner: string) => string>} */
  endings: {
    out: (winner) => `${winner} is out.`,
    stock: () => "The stock is used up, so everyone pays.",
    stalemate: () => "Play has stalled, so everyone pays.",
  },
  /** @type {Record<string, string>} */
  kinds: { opening: "A missed contract", claim: "A poor claim" },
};
