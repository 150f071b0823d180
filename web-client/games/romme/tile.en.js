// What the start page and the lobby say of the Rommé family, in English.

/** @type {import("../../table/index.js").TileWords} */
export default {
  presets: {
    romme: { name: "Rommé", line: "Two jokers, and 40\u00a0points to open" },
    classic: { name: "Classic Rummy", line: "Quick and simple, with no jokers" },
    family: { name: "Family Rommé", line: "Six jokers, and a longer evening" },
    klopfen: { name: "Klopf-Rommé", line: "Claim a discard out of turn" },
  },
  feat: "rummy",
  keyFigures: { hand_size: "cards", jokers: "jokers", opening: "to open", match_points: "limit" },
  unplayable: {
    doubling_impossible: () => "If the last card must be discarded, going out without a discard cannot double.",
  },
};
