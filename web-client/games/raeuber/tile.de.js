// What the start page and the lobby say of Räuber-Rommé, in German.

/** @type {import("../../table/index.js").TileWords} */
export default {
  presets: {
    raeuber: { name: "Räuber-Rommé", line: "Alles auf dem Tisch darf umgebaut werden" },
    tiles: { name: "Stein-Rommé", line: "Umbauen mit Zahlensteinen" },
  },
  keyFigures: { hand_size: "zu Beginn", jokers: "Joker", opening: "Erstauslage" },
  unplayable: { tiles_ace: () => "Steine gehen von 1 bis 13. Mit Steinen liegt das Ass deshalb nur unten." },
};
