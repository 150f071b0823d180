// How to play Gin under a table's switches, and the advice that holds there.

import { BREAK, chapters, pilesPicture, setsAndRuns } from "../../../features/guide/chapters.js";
import words from "./en.js";

/** @import {Table} from "../../../features/guide/chapters.js" */

/** @param {Table} table */
export function ruleChapters({ rules, players, says, shown }) {
  const { rules: text, titles, notes } = words;
  const knocks = rules.knock_limit !== 0;
  return chapters(titles, {
    aim: [text.aim, BREAK, players, text.deal],
    melds: [
      ...setsAndRuns(false),
      text.ace,
      [
        { cards: "AH 2H 3H", ok: true },
        { cards: "QS KS AS", ok: false },
      ],
    ],
    deadwood: [
      text.deadwood,
      [
        { cards: "4D 5D 6D 7D & 9C 9H 9S", note: notes.melds },
        { cards: "AS 3H KC", note: notes.deadwood("1 + 3 + 10 = 14") },
      ],
    ],
    turn: [text.turn, pilesPicture(true), text.offer],
    knock: [text.knock, says("knock_limit"), text.knockHow, shown("knock_limit")],
    showdown: knocks && [
      text.layOff,
      [{ cards: "4D 5D 6D + 7D 8D", note: notes.laidOff }],
      text.difference,
      [
        { cards: "AS", note: notes.knocker(1) },
        { cards: "KS 5H", note: notes.defender("15 − 1 = 14") },
      ],
      text.undercut,
      says("undercut_bonus"),
      shown("undercut_bonus"),
    ],
    gin: [text.gin, says("gin_bonus"), shown("gin_bonus")],
    match: [
      text.void,
      BREAK,
      text.sum,
      rules.match_points !== null && says("match_points"),
      rules.match_rounds !== null && says("match_rounds"),
      text.champion,
    ],
  });
}

/** @param {Table} table */
export function adviceChapters({ rules }) {
  const { advice, titles, notes } = words;
  const knocks = rules.knock_limit !== 0;
  return chapters(titles, {
    high_cards: [
      knocks ? advice.highCards : advice.onlyGin,
      [
        { cards: "KS QH JD", note: notes.deadwood("30") },
        { cards: "AS 2H 3D", note: notes.deadwood("6") },
      ],
    ],
    both_ways: [
      advice.bothWays,
      [
        { cards: "7H 7S 8S", note: notes.held },
        { cards: "7C 7D & 6S 9S", note: notes.completes },
      ],
    ],
    pick_up: [advice.pickUp, [{ cards: "6H 7H + 8H", note: notes.worthIt }]],
    safe_discards: [
      advice.safe,
      [
        { cards: "8H", note: notes.theyTook },
        { cards: "8S & 7H 9H", note: notes.keepBack },
      ],
    ],
    knock_early: knocks && [advice.knockEarly, BREAK, advice.knockLate],
  });
}
