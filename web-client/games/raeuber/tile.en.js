// What the start page and the lobby say of Räuber-Rommé, in English.

/** @type {import("../../table/index.js").TileWords} */
export default {
  presets: {
    raeuber: { name: "Räuber-Rommé", line: "Take the table apart and rebuild it" },
    tiles: { name: "Tile Rummy", line: "Rearrange rows of numbered tiles" },
  },
  keyFigures: { hand_size: "to start", jokers: "jokers", opening: "to open" },
  unplayable: { tiles_ace: () => "Tiles run from 1 to 13, so with tiles the ace can only be low." },
};
