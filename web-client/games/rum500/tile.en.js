// What the start page and the lobby say of 500 Rum, in English.

/** @type {import("../../table/index.js").TileWords} */
export default {
  presets: { rum500: { name: "500 Rum", line: "Dig into the pile: every meld scores" } },
  keyFigures: { jokers: "jokers a deck", match_points: "to win" },
};
