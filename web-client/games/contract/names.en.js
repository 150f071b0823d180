// A contract's name, in English.

const NUMBERS = ["", "a", "two", "three", "four"];

/** @param {number} n @param {string} kind @param {string | number} written */
const count = (n, kind, written) => n > 0 && `${written}\u00a0${kind}${n > 1 ? "s" : ""}`;

/** @type {Record<"long" | "short", (sets: number, runs: number) => string>} */
export default {
  long: (sets, runs) =>
    [count(sets, "set", NUMBERS[sets] ?? sets), count(runs, "run", NUMBERS[runs] ?? runs)]
      .filter(Boolean)
      .join(" and "),
  short: (sets, runs) => [count(sets, "set", sets), count(runs, "run", runs)].filter(Boolean).join(", "),
};
