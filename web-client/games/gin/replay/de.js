// The replay's words for Gin, in German.

/** @type {typeof import("./en.js").default} */
export default {
  knocks: (name, card) => `${name} wirft ${card} ab und klopft.`,
  knock: (card) => `${card} abwerfen und klopfen`,
  laysOff: (name, cards) => `${name} legt ${cards} an.`,
  deadwood: (n) => `Rest ${n}`,
  endings: {
    gin: (winner, sum) => `Gin! ${winner} bekommt ${sum}.`,
    knock: (winner, sum) => `${winner} bekommt ${sum}.`,
    undercut: (winner, sum) => `Undercut! ${winner} bekommt ${sum}.`,
  },
  voids: {
    stock: "Im Talon liegen nur noch zwei Karten, niemand bekommt Punkte.",
    stalemate: "Es geht nicht mehr weiter, niemand bekommt Punkte.",
  },
  kinds: { knock: "Klopfen verpasst", gin: "Gin verpasst", wait: "Zu früh geklopft" },
};
