// The words that every game's guide shares, in English.

export default {
  title: "How to play",
  pages: { rules: "Rules", advice: "Advice" },
  /** @param {string} preset */
  house: (preset) => `${preset}, with house rules`,
  /** @type {Record<string, string>} */
  titles: { aim: "The aim", melds: "Sets and runs", match: "Who wins" },
  /** @param {string} game @param {number} seats */
  players: (game, seats) => `This is ${game} at a table of ${seats}.`,
  set: "A set is three or four cards of one rank, each of a different suit.",
  run: "A run is three or more cards of one suit, in order and without a gap.",
  notes: {
    stock: "stock",
    discards: "discard pile",
    set: "a set",
    run: "a run",
    twice: "one suit twice",
    few: "too few",
    mixed: "mixed suits",
  },
};
