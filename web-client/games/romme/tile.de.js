// What the start page and the lobby say of the Rommé family, in German.

/** @type {import("../../table/index.js").TileWords} */
export default {
  presets: {
    romme: { name: "Rommé", line: "Zwei Joker, raus mit 40\u00a0Punkten" },
    classic: { name: "Klassisches Rummy", line: "Schnell und einfach, ohne Joker" },
    family: { name: "Familien-Rommé", line: "Sechs Joker für lange Abende" },
    klopfen: { name: "Klopf-Rommé", line: "Wer klopft, bekommt den Abwurf" },
  },
  feat: "Rommé",
  keyFigures: { hand_size: "Karten", jokers: "Joker", opening: "Erstauslage", match_points: "Limit" },
  unplayable: {
    doubling_impossible: () =>
      "Muss die letzte Karte abgeworfen werden, kann ein Ende ohne Abwurf nicht doppelt zählen.",
  },
};
