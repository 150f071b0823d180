// What 500 Rum says about a round's result. Going out ends a round, but need not score the most.

import { named } from "../../i18n/words.js";
import turnWords from "../parts/en.js";
import words from "./en.js";

/** @import {ResultPart} from "../../table/index.js" */

/** @type {ResultPart["headline"]} */
export function headline({ result: { winner, ending }, players, you }) {
  if (winner === null) return turnWords.endings[ending];
  return winner === you ? words.youGoOut : words.goesOut(named(players[winner].name));
}

/** @type {ResultPart["note"]} */
export const note = () => words.note;

/** @type {Required<ResultPart>["sum"]} */
export const sum = ({ credit = [], points }, seat) => `${credit[seat]} − ${points[seat]}`;
