// The replay's words for Contract Rummy, in German.

/** @type {typeof import("./en.js").default} */
export default {
  contract: (contract) => `Die Aufgabe: ${contract}.`,
  endings: {
    out: (winner) => `${winner} macht Schluss.`,
    stock: () => "Der Talon ist aufgebraucht, alle zahlen.",
    stalemate: () => "Es geht nicht mehr weiter, alle zahlen.",
  },
  kinds: { opening: "Aufgabe nicht ausgelegt", claim: "Ungünstig geklopft" },
};
