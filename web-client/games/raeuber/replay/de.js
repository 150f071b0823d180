// The replay's words for Räuber-Rommé, in German.

/** @type {typeof import("./en.js").default} */
export default {
  laysDown: (name, cards) => `${name} legt ${cards} aus.`,
  rearranges: (name, cards) => `${name} baut um und legt ${cards} dazu.`,
  layDown: (cards) => `${cards} auslegen`,
  rearrange: "umbauen",
  endsTurn: (name) => `${name} beendet den Zug.`,
  endTurn: "den Zug beenden",
  endings: {
    out: (winner) => `${winner} macht Schluss.`,
    stock: () => "Der Talon ist aufgebraucht, alle zahlen.",
    stalemate: () => "Es geht nicht mehr weiter, alle zahlen.",
  },
  kinds: { laying: "Da ging noch mehr" },
};
