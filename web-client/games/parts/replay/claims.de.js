// The replay's words for jokers and claims, in German.

/** @type {typeof import("./claims.en.js").default} */
export default {
  wins: (name, cards) => `${name} bekommt fürs Klopfen ${cards}.`,
  swaps: (name, card) => `${name} tauscht ${card} gegen einen Joker.`,
  swap: (card) => `${card} gegen den Joker tauschen`,
  returns: (name) => `${name} gibt den Joker zurück.`,
  returnJoker: "den Joker zurückgeben",
  claims: (name, card) => `${name} klopft für ${card}.`,
  claim: (card) => `für ${card} klopfen`,
};
