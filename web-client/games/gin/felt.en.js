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
  /** @param {number} n @returns {string} */
  points: (n) => (n === 1 ? "point" : "points"),
};
