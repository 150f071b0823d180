// The replay's words for Räuber-Rommé, in English.

export default {
  /** @param {string} name @param {string} cards */
  laysDown: (name, cards) => `${name} lays down ${cards}.`,
  /** @param {string} name @param {string} cards */
  rearranges: (name, cards) => `${name} changes the table, and adds ${cards}.`,
  /** @param {string} cards */
  layDown: (cards) => `lay down ${cards}`,
  rearrange: "rearrange",
  /** @param {string} name */
  endsTurn: (name) => `${name} ends the turn.`,
  endTurn: "end the turn",
  /** @type {Record<string, (winner: string) => string>} */
  endings: {
    out: (winner) => `${winner} is out.`,
    stock: () => "The stock is used up, so everyone pays.",
    stalemate: () => "Play has stalled, so everyone pays.",
  },
  /** @type {Record<string, string>} */
  kinds: { laying: "More could have been laid" },
};
