// The words for 500 Rum's results, in German.

/** @type {typeof import("./result.en.js").default} */
export default {
  youGoOut: "Du machst Schluss!",
  goesOut: (name) => `${name} macht Schluss`,
  endings: { stock: "Der Talon ist leer", stalemate: "Nichts geht mehr" },
  note: "Für alle zählen die ausgelegten Karten minus die Handkarten.",
};
