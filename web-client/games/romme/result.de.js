// The words for the Rommé family's results, in German.

/** @type {typeof import("./result.en.js").default} */
export default {
  endings: { stock: "Der Talon ist leer", stalemate: "Nichts geht mehr" },
  notes: {
    out: "Die Handkarten der anderen zählen als Minuspunkte.",
    rummy: "Die Minuspunkte zählen doppelt.",
    stock: "Niemand gewinnt, alle Handkarten zählen als Minuspunkte.",
    stalemate: "Das Spiel steckt fest. Alle Handkarten zählen als Minuspunkte.",
  },
  rummy: { no_discard: "Rommé, Schluss ohne Abwurf!", one_turn: "Hand-Rommé, alles in einem Zug!" },
  flatSum: "Wer nicht herausgekommen ist, zahlt stattdessen pauschal.",
  collects: "Wer gewinnt, bekommt die Minuspunkte der anderen gutgeschrieben.",
  unopened: "pauschal",
};
