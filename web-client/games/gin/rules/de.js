// Gin's switches in German.

/** @import {SwitchWords} from "../../../features/house-rules/switches.js" */

/** @param {number} n */
const points = (n) => (n === 1 ? "1 Punkt" : `${n} Punkte`);

/** @type {Record<string, SwitchWords>} */
const switches = {
  knock_limit: {
    title: "Höchster Rest zum Klopfen",
    label: (n) => (n ? points(n) : "Nur Gin"),
    says: (n) => (n ? `Klopfen darfst du mit einem Rest von höchstens ${n}.` : "Klopfen darfst du nur ganz ohne Rest."),
  },
  gin_bonus: {
    title: "Bonus für Gin",
    label: points,
    says: (n) => (n ? `Für Gin gibt es ${points(n)} extra.` : "Für Gin gibt es keinen Bonus."),
  },
  undercut_bonus: {
    title: "Bonus für einen Undercut",
    label: points,
    says: (n) => (n ? `Für einen Undercut gibt es ${points(n)} extra.` : "Für einen Undercut gibt es keinen Bonus."),
  },
};

/** @type {typeof import("./en.js").default} */
export default {
  switches,
  groups: { knocking: "Klopfen", match: "Die Partie" },
  notes: {
    deadwood: (n) => `Rest ${n}`,
    againstGin: (sum) => `Gin gegen diesen Rest bringt ${sum}`,
    knocks: (n) => `klopft mit ${n}`,
    undercuts: (sum) => `bekommt ${sum}`,
  },
};
