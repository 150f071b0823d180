// What the start page and the lobby say of 500 Rum, in German.

/** @type {import("../../table/index.js").TileWords} */
export default {
  presets: { rum500: { name: "500 Rum", line: "Tief in die Ablage: Auslegen punktet" } },
  keyFigures: { jokers: "Joker je Kartenspiel", match_points: "zum Sieg" },
};
