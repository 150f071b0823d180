// The switches that several games have, in German.

import t from "../../i18n/de.js";

/** @import {SwitchWords} from "../../features/house-rules/switches.js" */

/** @type {Record<string, SwitchWords>} */
export default {
  claims: {
    title: "Klopfen",
    label: (n) => ["Nie", "Einmal", "Zweimal", "Dreimal"][n],
    says: (n) =>
      n
        ? `${["Einmal", "Zweimal", "Dreimal"][n - 1]} pro Runde darfst du dir durch Klopfen eine abgeworfene Karte holen, ohne dran zu sein. Dazu gibt es eine Strafkarte vom Talon.`
        : "Geklopft wird nicht: Wer nicht dran ist, bekommt keine Karte.",
  },
  ace_penalty: {
    title: "Minuspunkte für ein Ass",
    label: t.points,
    says: (n) => `Ein Ass auf der Hand kostet ${t.points(n)}.`,
  },
  joker_penalty: {
    title: "Minuspunkte für einen Joker",
    label: t.points,
    says: (n) => `Ein Joker auf der Hand kostet ${t.points(n)}.`,
  },
};

/** @param {string} n */
export const winnerGets = (n) => `kostet 15, der Sieg zählt ${n}`;
