// What the Rommé family says at the table and about a result, in German.

/** @type {typeof import("./en.js").default} */
export default {
  extraCard: "Du beginnst mit einer Karte mehr und ziehst nicht. Wähle, was du spielst.",
  rummy: { no_discard: "Rommé, Schluss ohne Abwurf!", one_turn: "Hand-Rommé, alles in einem Zug!" },
  flatSum: "Wer nicht herausgekommen ist, zahlt stattdessen pauschal.",
  collects: "Wer gewinnt, bekommt die Minuspunkte der anderen gutgeschrieben.",
  legend: { "★★": "Rommé: Die anderen zahlen doppelt" },
  unopened: "pauschal",
  doubled: "Die Minuspunkte zählen doppelt.",
};
