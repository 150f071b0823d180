// What the start page and the lobby say of Contract Rummy, in English.

/** @type {import("../../table/index.js").TileWords} */
export default {
  presets: { contract: { name: "Contract Rummy", line: "A new contract each round, and “May\u00a0I?”" } },
  keyFigures: { hand_size: "cards", jokers: "jokers a deck", claims: "claims" },
  unplayable: {
    contract_too_long: ({ cards, hand }) =>
      `One contract needs ${cards} cards, but a hand has only ${hand} after its draw. Make that contract smaller${cards <= 14 ? ", or deal more cards" : ""}.`,
  },
};
