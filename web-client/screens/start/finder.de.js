// The questions that find a family's game, in German.

/** @type {typeof import("./finder.en.js").default} */
export default {
  questions: {
    melds: {
      title: "Du hast drei Damen. Wohin kommen sie?",
      answers: {
        stay: "Auf den Tisch, und da bleiben sie",
        shared: "Auf den Tisch, und alle dürfen sie umbauen",
        held: "Sie bleiben bis zum Schluss auf der Hand",
      },
    },
    first: {
      title: "Was brauchst du, um zum ersten Mal auszulegen?",
      answers: {
        points: "Genug Punkte, zum Beispiel 40",
        task: "Bestimmte Sätze und Folgen, jede Runde andere",
        nothing: "Nichts Besonderes",
      },
    },
    made_of: {
      title: "Womit spielt ihr?",
      answers: { paper: "Mit Spielkarten", numbers: "Mit Zahlensteinen auf einem Brett" },
    },
    habit: {
      title: "Was passt am besten zu euch?",
      answers: {
        few_jokers: "Zwei Joker und eine kurze Partie",
        many_jokers: "Sechs Joker und ein langer Abend",
        out_of_turn: "Sechs Joker, und man darf für einen Abwurf klopfen",
        hand_counts: "Es zählt nur, was auf der Hand bleibt",
        laid_counts: "Ausgelegte Karten bringen Punkte",
      },
    },
  },
  found: "Das klingt nach eurem Spiel",
  adjust: "Was ihr anders macht, lässt sich in den Hausregeln einstellen.",
  again: "Von vorn",
  takeIt: "Das nehmen wir",
};
