// 500 Rum's switches in English.

/** @type {import("../../../features/house-rules/switches.js").GameWords} */
export default {
  switches: {
    jokers: {
      title: "Jokers",
      values: { 0: ["None", "The pack has no jokers."], 2: ["Two to a deck", "Each deck has two jokers."] },
    },
  },
  groups: { all: "Cards and match" },
};
