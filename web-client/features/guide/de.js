// The words that every game's guide shares, in German.

/** @type {typeof import("./en.js").default} */
export default {
  title: "Spielanleitung",
  pages: { rules: "Regeln", advice: "Tipps" },
  house: (preset) => `${preset} mit Hausregeln`,
  titles: { aim: "Das Ziel", melds: "Sätze und Folgen", match: "Wer gewinnt" },
  players: (game, seats) => `Ihr spielt ${game} zu ${["zweit", "dritt", "viert", "fünft", "sechst"][seats - 2]}.`,
  set: "Ein Satz sind drei oder vier Karten mit gleichem Wert, jede in einer anderen Farbe.",
  run: "Eine Folge sind mindestens drei Karten einer Farbe, der Reihe nach und ohne Lücke.",
  notes: {
    stock: "Talon",
    discards: "Ablagestapel",
    set: "ein Satz",
    run: "eine Folge",
    twice: "Farbe doppelt",
    few: "zu wenige",
    mixed: "Farben gemischt",
  },
};
