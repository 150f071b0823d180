// Rommé's marks and calls at a seat, in German.

/** @type {typeof import("./felt.en.js").default} */
export default {
  opened: "hat die Erstauslage",
  knocks: "klopft",
  claiming: "hat geklopft",
  call: "Klopf, klopf!",
  claimsLeft: (n) => (n === 1 ? "darf noch einmal klopfen" : `darf noch ${n}-mal klopfen`),
  gets: (card, own) => `${own ? "Du bekommst" : "Bekommt"} ${card} und eine Strafkarte`,
};
