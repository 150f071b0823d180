// The replay's words for the Rommé family, in German.

/** @type {typeof import("./en.js").default} */
export default {
  notOpened: "nicht ausgelegt",
  endings: {
    out: (winner) => `${winner} macht Schluss.`,
    rummy: (winner) => `Rommé für ${winner}! Die Minuspunkte zählen doppelt.`,
    stock: () => "Der Talon ist aufgebraucht, alle zahlen.",
    stalemate: () => "Es geht nicht mehr weiter, alle zahlen.",
  },
  kinds: {
    opening: "Erstauslage verpasst",
    joker: "Joker verpasst",
    rummy: "Rommé verpasst",
    claim: "Ungünstig geklopft",
  },
};
