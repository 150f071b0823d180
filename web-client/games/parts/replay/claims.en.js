// The replay's words for jokers and claims, in English.

export default {
  /** @param {string} name @param {string} cards the claimed one and the extra one */
  wins: (name, cards) => `${name} wins the claim and gets ${cards}.`,
  /** @param {string} name @param {string} card */
  swaps: (name, card) => `${name} swaps ${card} for a joker.`,
  /** @param {string} card */
  swap: (card) => `swap ${card} for the joker`,
  /** @param {string} name */
  returns: (name) => `${name} puts the joker back.`,
  returnJoker: "put the joker back",
  /** @param {string} name @param {string} card */
  claims: (name, card) => `${name} claims ${card}.`,
  /** @param {string} card */
  claim: (card) => `claim ${card}`,
};
