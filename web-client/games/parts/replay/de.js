// The replay's words for the moves that several games share, in German.

/** @type {typeof import("./en.js").default} */
export default {
  did: {
    draw: (name, card) => `${name} zieht ${card} vom Talon.`,
    take: (name, cards) => `${name} nimmt ${cards} auf.`,
    meld: (name, cards) => `${name} legt ${cards} aus.`,
    layOff: (name, card) => `${name} legt ${card} an.`,
    discard: (name, card) => `${name} wirft ${card} ab.`,
    undo: (name) => `${name} nimmt das zurück.`,
    pass: (name) => `${name} passt.`,
  },
  advised: {
    draw: "vom Talon ziehen",
    take: (depth) => (depth === 1 ? "vom Ablagestapel aufnehmen" : `die obersten ${depth} Karten aufnehmen`),
    meld: (cards) => `${cards} auslegen`,
    layOff: (card) => `${card} anlegen`,
    discard: (card) => `${card} abwerfen`,
    undo: "zurücknehmen",
    pass: "passen",
  },
};
