// What the start page and the lobby say of Gin Rummy, in English.

/** @type {import("../../table/index.js").TileWords} */
export default {
  presets: { gin: { name: "Gin Rummy", line: "A duel: hide your melds, then knock" } },
  feat: "gin",
  keyFigures: { knock_limit: "to knock", gin_bonus: "for gin", undercut_bonus: "undercut", match_points: "to win" },
};
