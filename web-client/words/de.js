// The page's words in German.

/** @type {Record<string, string>} */
const RANKS = { A: "Ass", T: "10", J: "Bube", Q: "Dame", K: "König" };
/** @type {Record<string, string>} */
const SUITS = { C: "Kreuz", D: "Karo", H: "Herz", S: "Pik" };
/** @param {string} code */
const card = (code) => (code === "JK" ? "Joker" : `${SUITS[code[1]]} ${RANKS[code[0]] ?? code[0]}`);

/** @type {typeof import("./en.js").default} */
export default {
  close: "Schließen",
  cancel: "Abbrechen",
  joker: "Joker",
  card,
  index: (rank) => ({ T: "10", J: "B", Q: "D" })[rank] ?? rank,
  jokerFor: (cards) => `Joker für ${cards.join(" oder ")}`,
  presets: { romme: "Rommé", classic: "Klassisches Rummy", family: "Familien-Rommé" },
  errors: { internal: "Etwas ist schiefgegangen. Bitte versuch es noch einmal." },
};
