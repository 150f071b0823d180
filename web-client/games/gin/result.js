// What Gin Rummy says about a hand's result.

import words from "./en.js";

/** @import {ResultPart} from "../../table/index.js" */

/** @type {ResultPart["headline"]} */
export const headline = ({ roundHeadline, result }) =>
  [words.endings[result.ending], roundHeadline].filter(Boolean).join(" ");

/** @type {ResultPart["note"]} */
export const note = ({ result }) => words.notes[result.ending];

/** @type {Required<ResultPart>["mark"]} */
export const mark = ({ winner, ending }, seat) => (seat === winner ? (words.marks[ending] ?? "") : "");
