// Gin's switches in the editor: each one's group, usual values, and the cards that show what it means.

import words from "./en.js";

/** @import {Switch} from "../../../features/house-rules/switches.js" */

/** By their deadwood. */
const LEFT_OVER = [
  "",
  "AS",
  "2H",
  "AS 2H",
  "AS 3D",
  "2H 3D",
  "AS 5C",
  "2H 5C",
  "3D 5C",
  "AS 3D 5C",
  "2H 3D 5C",
  "AS 2H 8D",
];

/** @type {Record<string, Switch>} */
export const SWITCHES = {
  knock_limit: {
    group: "knocking",
    usual: [0, 5, 7, 10],
    example: (limit) => [
      { cards: LEFT_OVER[limit] || "7C 7H 7S", ok: true, note: words.notes.deadwood(limit) },
      { cards: LEFT_OVER[limit + 1], ok: false, note: words.notes.deadwood(limit + 1) },
    ],
  },
  gin_bonus: {
    group: "knocking",
    usual: [0, 10, 20, 25],
    example: (bonus) => [{ cards: "KS 5H", note: words.notes.againstGin(`15 + ${bonus} = ${15 + bonus}`) }],
  },
  undercut_bonus: {
    group: "knocking",
    usual: [0, 10, 20, 25],
    example(bonus, rules) {
      const left = Math.max(Number(rules.knock_limit), 1);
      return [
        { cards: LEFT_OVER[left], note: words.notes.knocks(left) },
        { cards: "AD", note: words.notes.undercuts(`${left} − 1 + ${bonus} = ${left - 1 + bonus}`) },
      ];
    },
  },
  match_points: { group: "match", usual: [100, 250, 500, null] },
  match_rounds: { group: "match", usual: [3, 5, 10, null] },
};

export { default as words } from "./en.js";
