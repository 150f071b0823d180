// A contract's name, in German. It stands in the nominative.

const SETS = ["", "ein Satz", "zwei Sätze", "drei Sätze", "vier Sätze"];
const RUNS = ["", "eine Folge", "zwei Folgen", "drei Folgen", "vier Folgen"];

/** @param {number} n @param {string} one @param {string} several */
const count = (n, one, several) => n > 0 && `${n}\u00a0${n > 1 ? several : one}`;

/** @type {typeof import("./names.en.js").default} */
export default {
  long: (sets, runs) => [SETS[sets] ?? `${sets} Sätze`, RUNS[runs] ?? `${runs} Folgen`].filter(Boolean).join(" und "),
  short: (sets, runs) => [count(sets, "Satz", "Sätze"), count(runs, "Folge", "Folgen")].filter(Boolean).join(", "),
};
