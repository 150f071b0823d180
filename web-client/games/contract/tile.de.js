// What the start page and the lobby say of Contract Rummy, in German.

/** @type {import("../../table/index.js").TileWords} */
export default {
  presets: { contract: { name: "Contract Rummy", line: "Jede Runde eine neue Aufgabe" } },
  keyFigures: { hand_size: "Karten", jokers: "Joker je Spiel", claims: "Mal klopfen" },
  unplayable: {
    contract_too_long: ({ cards, hand }) =>
      `Eine Aufgabe braucht ${cards} Karten, nach dem Ziehen hat man aber nur ${hand}. Mach diese Aufgabe kleiner${cards <= 14 ? " oder gib mehr Karten aus" : ""}.`,
  },
};
