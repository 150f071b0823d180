// What the start page and the lobby say of Gin Rummy, in German.

/** @type {import("../../table/index.js").TileWords} */
export default {
  presets: { gin: { name: "Gin Rummy", line: "Das Duell: verdeckt sammeln, klopfen" } },
  feat: "Gin",
  keyFigures: {
    knock_limit: "zum Klopfen",
    gin_bonus: "für Gin",
    undercut_bonus: "Undercut",
    match_points: "zum Sieg",
  },
};
