// The replay's words for the Rommé family, in English.

export default {
  /** @param {string} name @param {string} card */
  swaps: (name, card) => `${name} swaps ${card} for a joker.`,
  /** @param {string} name */
  returns: (name) => `${name} puts the joker back.`,
  /** @param {string} name @param {string} card */
  claims: (name, card) => `${name} claims ${card}.`,
  /** @param {string} name @param {string} cards the claimed one and the extra one */
  wins: (name, cards) => `${name} wins the claim and gets ${cards}.`,
  /** @param {string} card */
  swap: (card) => `swap ${card} for the joker`,
  returnJoker: "put the joker back",
  /** @param {string} card */
  claim: (card) => `claim ${card}`,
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
