// The words for Gin Rummy's results, in German.

/** @type {typeof import("./result.en.js").default} */
export default {
  endings: { gin: "Gin!", undercut: "Undercut!", stock: "Der Talon ist fast leer", stalemate: "Nichts geht mehr" },
  notes: {
    gin: "Wer keinen Rest hat, bekommt den Rest der Gegenseite und den Bonus.",
    knock: "Wer geklopft hat, hatte den kleineren Rest und bekommt die Differenz.",
    undercut: "Wer geklopft hat, hatte nicht den kleineren Rest. Differenz und Bonus gehen an die Gegenseite.",
    stock: "Niemand hat geklopft, also gibt es keine Punkte.",
    stalemate: "Das Spiel steckt fest, also gibt es keine Punkte.",
  },
  marks: { gin: "Gin", undercut: "Undercut" },
};
