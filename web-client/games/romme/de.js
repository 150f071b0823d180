// What the Rommé family says at the table and about a result, in German.

/** @type {typeof import("./en.js").default} */
export default {
  extraCard: "Du beginnst mit einer Karte mehr und ziehst nicht. Wähle, was du spielst.",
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
  legend: { "★★": "Rommé: Die anderen zahlen doppelt" },
  unopened: "pauschal",
};
