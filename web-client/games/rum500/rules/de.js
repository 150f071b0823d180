// 500 Rum's switches in German.

/** @type {typeof import("./en.js").default} */
export default {
  switches: {
    jokers: {
      title: "Joker",
      values: {
        0: ["Keine", "Gespielt wird ohne Joker."],
        2: ["Zwei je Spiel", "Zu jedem Kartenspiel gehören zwei Joker."],
      },
    },
  },
  groups: { all: "Karten und Partie" },
};
