// What Räuber-Rommé says about a round's result.

import { allSwitches } from "../../net/config.js";
import turnWords from "../parts/en.js";
import { words } from "./look.js";

/** @import {ResultPart} from "../../table/index.js" */

/** @type {ResultPart["headline"]} */
export const headline = ({ roundHeadline, result }) => roundHeadline || turnWords.endings[result.ending];

/** @type {ResultPart["note"]} */
export function note({ result, rules }) {
  const collects = allSwitches(rules).winner_collects && result.winner !== null;
  return [turnWords.scored[result.ending], collects && words().collects].filter(Boolean).join(" ");
}
