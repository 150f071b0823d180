// What the Rommé family says about a round's result.

import { allSwitches } from "../../net/config.js";
import turnWords from "../parts/en.js";
import words from "./en.js";

/** @import {ResultPart} from "../../table/index.js" */

/** @type {ResultPart["headline"]} */
export const headline = ({ roundHeadline, result }) => roundHeadline || turnWords.endings[result.ending];

/** @type {ResultPart["note"]} */
export function note({ result, rules }) {
  const { doubling, winner_collects } = allSwitches(rules);
  const feat = result.ending === "rummy" && words.rummy[`${doubling}`];
  const flat = result.flat && words.flatSum;
  const collects = winner_collects && result.winner !== null && words.collects;
  return [feat, turnWords.scored[result.ending] ?? words.doubled, flat, collects].filter(Boolean).join(" ");
}

/** @type {Required<ResultPart>["sum"]} */
export function sum({ ending, winner, points, gains, flat }, seat) {
  if (seat === winner) return "";
  if (ending === "rummy") return `${gains[seat] / 2} × 2`;
  return flat?.includes(seat) && gains[seat] !== points[seat] ? words.unopened : "";
}

/** @type {Required<ResultPart>["mark"]} */
export const mark = ({ winner, ending }, seat) => (seat !== winner ? "" : ending === "rummy" ? "★★" : "★");

export const legend = words.legend;
