// How to play 500 Rum under a table's switches, and the advice that holds there.

import { BREAK, chapters, setsAndRuns } from "../../../features/guide/chapters.js";
import { layout } from "../deal.js";
import words from "./en.js";

/** @import {Table} from "../../../features/guide/chapters.js" */

/** @param {Table} table */
export function ruleChapters({ rules, seats, players, says }) {
  const { rules: text, titles, notes } = words;
  const { decks, cards, jokers } = layout(rules, seats);
  return chapters(titles, {
    aim: [text.aim, BREAK, players, text.deal(cards, decks), says("jokers")],
    melds: [
      ...setsAndRuns(decks === 2),
      text.ace,
      [
        { cards: "AH 2H 3H", ok: true },
        { cards: "QS KS AS", ok: true },
        { cards: "KD AD 2D", ok: false },
      ],
    ],
    draw: [
      text.draw,
      text.top,
      BREAK,
      text.deep,
      [
        { cards: "8H 3C KS", note: notes.pile },
        { cards: "6H 7H + 8H", ok: true, note: notes.mustLay },
      ],
    ],
    lay: [text.lay, text.layOff, [{ cards: "4D 5D 6D + 7D", note: notes.countsForYou }]],
    discard: [text.discard, text.controls],
    jokers: jokers > 0 && [
      text.joker,
      [
        { cards: "3H JK=4H JK=5H 6H", ok: true },
        { cards: "4D JK=5D 6D + 5D", ok: false, note: notes.noSwap },
      ],
    ],
    scoring: [
      text.values(jokers > 0),
      [
        { cards: "7H", note: notes.points(7) },
        { cards: "TC JD QS KH", note: notes.each(10) },
        { cards: jokers ? "AS JK" : "AS", note: jokers ? notes.each(15) : notes.points(15) },
        { cards: "AH 2H 3H", note: "1 + 2 + 3" },
      ],
      text.end,
      text.score,
      [
        { cards: "QC QH QS", note: notes.laid(30) },
        { cards: "4D 8C", note: notes.held("12: 30 − 12 = 18") },
      ],
    ],
    match: [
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
  return chapters(titles, {
    dig: [
      advice.dig,
      [
        { cards: "QS 9D 4C 9H", note: notes.pile },
        { cards: "QC QH + QS", note: notes.points(30) },
        { cards: "9C + 9D 9H", note: notes.points(27) },
      ],
    ],
    high_melds: [
      advice.highMelds,
      [
        { cards: "AC AH AS", note: notes.points(45) },
        { cards: "2C 2H 2S", note: notes.points(6) },
      ],
    ],
    late: [advice.late, rules.jokers !== 0 && advice.lateJoker],
    feeding: [advice.feeding, [{ cards: "9S JS + TS", note: notes.gift }]],
  });
}
