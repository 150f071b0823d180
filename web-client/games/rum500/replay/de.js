// The replay's words for 500 Rum, in German.

/** @type {typeof import("./en.js").default} */
export default {
  laid: (n) => `gelegt\u00a0${n}`,
  held: (n) => `Hand\u00a0${n}`,
  endings: {
    out: (winner) => `${winner} macht Schluss.`,
    stock: () => "Der Talon ist leer, die Runde ist zu Ende.",
    stalemate: () => "Es geht nicht mehr weiter, die Runde ist zu Ende.",
  },
};
