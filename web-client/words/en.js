// The page's words in English.

/** @type {Record<string, string>} */
const RANKS = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
/** @type {Record<string, string>} */
const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
/** @param {string} code */
const card = (code) => (code === "JK" ? "joker" : `${RANKS[code[0]] ?? code[0]} of ${SUITS[code[1]]}`);

export default {
  close: "Close",
  cancel: "Cancel",
  joker: "Joker",
  card,
  /** @param {string} rank */
  index: (rank) => (rank === "T" ? "10" : rank),
  /** @param {string[]} cards */
  jokerFor: (cards) => `joker for ${cards.join(" or ")}`,
  /** @type {Record<string, string>} */
  presets: { romme: "Rommé", classic: "Classic Rummy", family: "Family Rommé" },
  /** @type {Record<string, string | ((details: any) => string)>} */
  errors: { internal: "Something went wrong. Please try again." },
};
