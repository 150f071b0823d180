// What 500 Rum says at the table and about a result, in German.

/** @param {number} n */
const above = (n) => (n === 1 ? "der Karte darüber" : `den ${n} Karten darüber`);

/** @type {typeof import("./en.js").default} */
export default {
  take: "Nehmen",
  count: (n) => (n === 1 ? "1 Karte" : `${n} Karten`),
  deeperKey: "Eine Karte tiefer in die Ablage schauen",

  draw: "Du bist dran! Tippe auf den Talon oder auf eine Karte der Ablage.",
  takeOrPass: "Der Talon ist leer. Nimm von der Ablage oder passe, dann endet die Runde.",
  stockEmpty: "Der Talon ist leer. Nimm von der Ablage oder passe.",
  wouldCome: (card, n) => (n ? `${card} gäbe es nur mit ${above(n)}.` : `${card} liegt oben und käme allein.`),
  takeTop: (card) => `${card} kommt allein und muss nicht ausgelegt werden.`,
  takeDeep: (card, n) => `${card} kommt mit ${above(n)}. Du kannst und musst die Karte gleich auslegen.`,
  cannotLay: (card, n) => `${card} kommt mit ${above(n)}, aber du könntest die Karte nicht auslegen.`,
  reallyTake: "Wirklich nehmen?",
  warning: (card) => `Du müsstest ${card} in diesem Zug auslegen, und das geht nicht. Dir bliebe nur „Rückgängig“.`,
  leave: "Liegen lassen",
  takeAnyway: "Trotzdem nehmen",

  tookDeep: (card, n) => `${card} mit ${above(n)} aufgenommen`,

  pointer: "Du darfst tief in die Ablage greifen: Du nimmst alles darüber mit und legst die unterste Karte gleich aus.",
  took: (card) => `${card} aufgenommen`,
  takes: (n) => `Ich nehme ${n}`,
  laid: (n) => `${n} gelegt`,
  laidSoFar: (n) => `${n} Punkte in dieser Runde ausgelegt`,
  pile: (n) => `Ablage, ${n === 1 ? "1 Karte" : `${n} Karten`}`,
  emptyPile: "Ablage, leer",
  inPile: (card, depth) =>
    depth === 1
      ? `${card}, ganz oben`
      : `${card}, mit ${depth === 2 ? "der Karte" : `den ${depth - 1} Karten`} darüber`,
  layable: "lässt sich sofort auslegen",
  youGoOut: "Du machst Schluss!",
  goesOut: (name) => `${name} macht Schluss`,
  note: "Für alle zählen die ausgelegten Karten minus die Handkarten.",
};
