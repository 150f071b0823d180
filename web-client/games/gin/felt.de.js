// Gin's calls and its showdown, in German.

/** @type {typeof import("./felt.en.js").default} */
export default {
  pass: "Ich passe",
  knock: "Ich klopfe!",
  gin: "Gin!",
  knocked: "geklopft",
  deadwood: (n) => `Rest ${n}`,
  left: "Rest",
  laidOff: "angelegt",
  ginBonus: "Gin",
  undercutBonus: "Undercut",
  points: (n) => (n === 1 ? "Punkt" : "Punkte"),
};
