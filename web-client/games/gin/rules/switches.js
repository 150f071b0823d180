// Gin's switches in the editor: each one's group, usual values, and the cards that show what it means.

/** @import {Switch} from "../../../features/house-rules/switches.js" */
import { switchWordsOf } from "../../../features/house-rules/switches.js";

/** @type {typeof import("./en.js").default} */
const words = switchWordsOf("gin");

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
    example: (bonus) => [
      { cards: "AS", note: words.notes.knocks(1) },
      { cards: "7C 7H 7S", note: words.notes.undercuts(`1 − 0 + ${bonus} = ${1 + bonus}`) },
    ],
  },
  match_points: { group: "match", usual: [100, 250, 500, null] },
  match_rounds: { group: "match", usual: [3, 5, 10, null] },
};
