// Gin's switches in English.

/** @import {SwitchWords} from "../../../features/house-rules/switches.js" */

/** @param {number} n */
const points = (n) => (n === 1 ? "1 point" : `${n} points`);

/** @type {Record<string, SwitchWords>} */
const switches = {
  knock_limit: {
    title: "Most deadwood to knock with",
    label: (n) => (n ? points(n) : "Gin only"),
    says: (n) =>
      n ? `You may knock with at most ${points(n)} of deadwood.` : "You may knock only with no deadwood at all.",
  },
  gin_bonus: {
    title: "Bonus for gin",
    label: points,
    says: (n) => (n ? `Gin earns a bonus of ${points(n)}.` : "Gin earns no bonus."),
  },
  undercut_bonus: {
    title: "Bonus for an undercut",
    label: points,
    says: (n) => (n ? `An undercut earns a bonus of ${points(n)}.` : "An undercut earns no bonus."),
  },
};

export default {
  switches,
  groups: { knocking: "Knocking", match: "The match" },
  notes: {
    /** @param {number} n */
    deadwood: (n) => `deadwood ${n}`,
    /** @param {string} sum */
    againstGin: (sum) => `gin against these scores ${sum}`,
    /** @param {number} n */
    knocks: (n) => `knocks with ${n}`,
    /** @param {string} sum */
    undercuts: (sum) => `scores ${sum}`,
  },
};
