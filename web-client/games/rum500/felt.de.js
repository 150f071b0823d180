// 500 Rum's spread pile and marks, in German.

/** @type {typeof import("./felt.en.js").default} */
export default {
  pass: "Ich passe",
  takes: (n) => `Ich nehme ${n}`,
  laidSoFar: (n) => `${n} Punkte in dieser Runde ausgelegt`,
  pile: (n) => `Ablage, ${n === 1 ? "1 Karte" : `${n} Karten`}`,
  emptyPile: "Ablage, leer",
  inPile: (card, depth) =>
    depth === 1
      ? `${card}, ganz oben`
      : `${card}, mit ${depth === 2 ? "der Karte" : `den ${depth - 1} Karten`} darüber`,
  layable: "lässt sich sofort auslegen",
};
