// The replay's words for the Rommé family, in German.

/** @type {typeof import("./en.js").default} */
export default {
  swaps: (name, card) => `${name} tauscht ${card} gegen einen Joker.`,
  returns: (name) => `${name} gibt den Joker zurück.`,
  claims: (name, card) => `${name} klopft für ${card}.`,
  wins: (name, cards) => `${name} bekommt fürs Klopfen ${cards}.`,
  swap: (card) => `${card} gegen den Joker tauschen`,
  returnJoker: "den Joker zurückgeben",
  claim: (card) => `für ${card} klopfen`,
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
