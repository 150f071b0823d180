// The replay's words for the Rommé family, in English.

export default {
  notOpened: "not opened",
  /** @type {Record<string, (winner: string) => string>} */
  endings: {
    out: (winner) => `${winner} is out.`,
    rummy: (winner) => `Rummy for ${winner}! Penalties are doubled.`,
    stock: () => "The stock is used up, so everyone pays.",
    stalemate: () => "Play has stalled, so everyone pays.",
  },
  /** @type {Record<string, string>} */
  kinds: { opening: "A missed opening", joker: "A missed joker", rummy: "A missed rummy", claim: "A poor claim" },
};
