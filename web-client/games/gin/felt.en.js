// Gin's calls and its showdown, in English.

export default {
  pass: "Pass",
  knock: "Knock!",
  gin: "Gin!",
  knocked: "knocked",
  /** @param {number} n */
  deadwood: (n) => `Deadwood ${n}`,
  left: "deadwood",
  laidOff: "laid off",
  ginBonus: "gin",
  undercutBonus: "undercut",
  points: "points",
};
