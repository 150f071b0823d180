// What Contract Rummy says about a round's result.

import turnWords from "../parts/en.js";
import { contractsOf, inWords } from "./contracts.js";
import words from "./en.js";

/** @import {ResultPart} from "../../table/index.js" */

/** @type {ResultPart["headline"]} */
export const headline = ({ roundHeadline, result }) => roundHeadline || turnWords.endings[result.ending];

/** @type {ResultPart["note"]} */
export function note({ result, rules, round }) {
  const next = contractsOf(rules)[round];
  return [turnWords.scored[result.ending], next && words.inRound(round + 1, inWords(next))].filter(Boolean).join(" ");
}
