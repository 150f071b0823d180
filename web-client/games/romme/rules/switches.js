// The Rommé family's switches in the editor: each one's group, usual values, and the cards that show what it means.

import { winnerGets } from "../../parts/switches.en.js";
import words from "./en.js";

/** @import {Switch} from "../../../features/house-rules/switches.js" */

const HAND = "2C 5C 9C KC 4D 5D JD 3H 7H QH 6S 7S 8S AS".split(" ");

/** Melds that are sound under any rules, by their points. @type {[number, string][]} */
const OPENINGS = [
  [6, "2C 2H 2S"],
  [15, "4D 5D 6D"],
  [21, "7C 7H 7S"],
  [27, "8S 9S TS"],
  [30, "KC KH KS"],
  [39, "KC KH KS & 2D 3D 4D"],
  [42, "KC KH KS & 3D 4D 5D"],
  [45, "KC KH KS & 4D 5D 6D"],
  [51, "KC KH KS & 6D 7D 8D"],
];

/** @param {number} size */
const hand = (size) => HAND.slice(0, size).join(" ");

/** What households disagree about most comes first. @type {Record<string, Switch>} */
export const SWITCHES = {
  opening: {
    group: "common",
    usual: [0, 30, 40, 51],
    example(needed) {
      const first = OPENINGS.findIndex(([points]) => points >= needed);
      const around = OPENINGS.slice(Math.max(first - 1, 0), first + 1).reverse();
      return around.map(([points, cards]) => ({ cards, ok: points >= needed, note: words.notes.points(points) }));
    },
  },
  jokers: {
    group: "common",
    example: (n) => [n ? { cards: Array(n).fill("JK").join(" ") } : { cards: "4D JK 6D", ok: false }],
  },
  claims: {
    group: "common",
    example: (n) => [
      n
        ? { cards: "QS + back", ok: true, note: words.notes.claimed }
        : { cards: "QS", ok: false, note: words.notes.outOfTurn },
    ],
  },
  ace: {
    group: "common",
    example: (ace) => [
      { cards: "AH 2H 3H", ok: true },
      { cards: "QS KS AS", ok: ace !== "low" },
      { cards: "KD AD 2D", ok: ace === "around" },
    ],
  },
  jokers_in_meld: {
    group: "common",
    example: (most) => [
      { cards: "4D JK=5D 6D", ok: true },
      { cards: "7S JK=8S 9S JK=TS", ok: most !== "one" },
      { cards: "3H JK=4H JK=5H 6H", ok: most === "any" },
    ],
  },
  doubling: {
    group: "common",
    example(when) {
      const { points, atOnce, allLaid } = words.notes;
      const finish = { no_discard: "4D 5D 6D 7D", one_turn: "4D 5D 6D 7D & 9C 9H 9S" }[String(when)];
      const left = { cards: "KS 5H", note: finish ? `2 × 15 = ${points(30)}` : points(15) };
      return finish ? [{ cards: finish, note: when === "one_turn" ? atOnce : allLaid }, left] : [left];
    },
  },
  match_points: {
    group: "common",
    usual: [100, 200, 500, null],
    example: (n) => (n ? [{ cards: "KS QH 5D", note: words.notes.handsUntil(Math.ceil(n / 25), n) }] : []),
  },
  match_rounds: { group: "common", usual: [3, 5, 10, null] },
  hand_size: {
    group: "cards",
    usual: [7, 10, 13, "by_players"],
    example: (size) =>
      size === "by_players"
        ? [
            { cards: hand(10), note: words.notes.players("2") },
            { cards: hand(7), note: words.notes.players("3–4") },
            { cards: hand(6), note: words.notes.players("5–6") },
          ]
        : [{ cards: hand(size) }],
  },
  decks: { group: "cards", example: (n) => [{ cards: n === 2 ? "QH QH & 7S 7S" : "QH & 7S" }] },
  first_turn: {
    group: "cards",
    example: (how) => [
      how === "upcard"
        ? { cards: "stock & 8H", note: words.notes.turnedUp }
        : { cards: "stock → back", note: words.notes.extra },
    ],
  },
  stock_rebuilds: {
    group: "cards",
    usual: [0, 1, 2, null],
    example: (n) => [{ cards: "3C 9H QS → stock", ok: n !== 0, note: words.notes.reshuffled }],
  },
  take_discard: {
    group: "turn",
    example: (rule) =>
      rule === "after_opening"
        ? [
            { cards: "8H", ok: false, note: words.notes.unopened },
            { cards: "8H", ok: true, note: words.notes.opened },
          ]
        : [
            { cards: "6H 7H + 8H", ok: rule !== "never", note: words.notes.laid },
            { cards: "8H", ok: rule === "free", note: words.notes.kept },
          ],
  },
  throw_back: { group: "turn", example: (ok) => [{ cards: "8H → 8H", ok, note: words.notes.thrownBack }] },
  discard_joker: { group: "turn", example: (ok) => [{ cards: "JK", ok, note: words.notes.discarded }] },
  final_discard: {
    group: "turn",
    example: (must) => [
      { cards: "4D 5D 6D & KS", ok: true, note: words.notes.lastDiscarded },
      { cards: "4D 5D 6D 7D", ok: !must, note: words.notes.allLaid },
    ],
  },
  lay_off_unopened: { group: "laying", example: (ok) => [{ cards: "4D 5D 6D + 7D", ok, note: words.notes.unopened }] },
  set_swap: {
    group: "laying",
    example: (rule) => [
      { cards: "9C 9H 9D JK + 9S", ok: true },
      { cards: "9C 9H JK + 9S", ok: rule === "either_suit" },
    ],
  },
  whole_hand_opens: {
    group: "laying",
    example: (free, { opening }) => [
      { cards: "2C 2H 2S & 2D 3D 4D", ok: free || Number(opening) <= 15, note: words.notes.wholeHand },
    ],
  },
  ace_penalty: { group: "scoring", usual: [1, 11, 15], example: (n) => [{ cards: "AS", note: words.notes.points(n) }] },
  joker_penalty: {
    group: "scoring",
    usual: [20, 25, 30, 50],
    example: (n) => [{ cards: "JK", note: words.notes.points(n) }],
  },
  unopened_penalty: {
    group: "scoring",
    usual: [50, 100, null],
    example: (n) => [{ cards: "5C 9C KC 4D JD 7H QH", note: words.notes.neverOpened(n ?? 55) }],
  },
  winner_collects: {
    group: "scoring",
    example: (collects) => [{ cards: "KS 5H", note: winnerGets(collects ? "−15" : "0") }],
  },
};

export { default as words } from "./en.js";
