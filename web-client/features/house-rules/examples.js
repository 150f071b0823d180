// For each switch, the cards that show what its value means.

/** @import {Rules} from "../../net/wire.js" */
/** @import {Picture} from "./pictures.js" */
/** @typedef {typeof import("./en.js").default.notes} Notes */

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

/** @type {Record<string, (value: any, notes: Notes, rules: Rules) => Picture[]>} */
const EXAMPLES = {
  opening(needed, notes) {
    const first = OPENINGS.findIndex(([points]) => points >= needed);
    const around = OPENINGS.slice(Math.max(first - 1, 0), first + 1).reverse();
    return around.map(([points, cards]) => ({ cards, ok: points >= needed, note: notes.points(points) }));
  },
  jokers: (n) => [n ? { cards: Array(n).fill("JK").join(" ") } : { cards: "4D JK 6D", ok: false }],
  ace: (ace) => [
    { cards: "AH 2H 3H", ok: true },
    { cards: "QS KS AS", ok: ace !== "low" },
    { cards: "KD AD 2D", ok: ace === "around" },
  ],
  jokers_in_meld: (most) => [
    { cards: "4D JK=5D 6D", ok: true },
    { cards: "7S JK=8S 9S JK=TS", ok: most !== "one" },
    { cards: "3H JK=4H JK=5H 6H", ok: most === "any" },
  ],
  doubling(when, notes) {
    const finish = { no_discard: "4D 5D 6D 7D", one_turn: "4D 5D 6D 7D & 9C 9H 9S" }[String(when)];
    const left = { cards: "KS 5H", note: finish ? `2 × 15 = ${notes.points(30)}` : notes.points(15) };
    return finish ? [{ cards: finish, note: when === "one_turn" ? notes.atOnce : notes.allLaid }, left] : [left];
  },
  match_points: (n, notes) => (n ? [{ cards: "KS QH 5D", note: notes.handsUntil(Math.ceil(n / 25), n) }] : []),
  hand_size: (size, notes) =>
    size === "by_players"
      ? [
          { cards: hand(10), note: notes.players("2") },
          { cards: hand(7), note: notes.players("3–4") },
          { cards: hand(6), note: notes.players("5–6") },
        ]
      : [{ cards: hand(size) }],
  decks: (n) => [{ cards: n === 2 ? "QH QH & 7S 7S" : "QH & 7S" }],
  stock_rebuilds: (n, notes) => [{ cards: "3C 9H QS → stock", ok: n !== 0, note: notes.reshuffled }],
  take_discard: (rule, notes) =>
    rule === "after_opening"
      ? [
          { cards: "8H", ok: false, note: notes.unopened },
          { cards: "8H", ok: true, note: notes.opened },
        ]
      : [
          { cards: "6H 7H + 8H", ok: rule !== "never", note: notes.laid },
          { cards: "8H", ok: rule === "free", note: notes.kept },
        ],
  throw_back: (ok, notes) => [{ cards: "8H → 8H", ok, note: notes.thrownBack }],
  discard_joker: (ok, notes) => [{ cards: "JK", ok, note: notes.discarded }],
  final_discard: (must, notes) => [
    { cards: "4D 5D 6D & KS", ok: true, note: notes.lastDiscarded },
    { cards: "4D 5D 6D 7D", ok: !must, note: notes.allLaid },
  ],
  lay_off_unopened: (ok, notes) => [{ cards: "4D 5D 6D + 7D", ok, note: notes.unopened }],
  set_swap: (rule) => [
    { cards: "9C 9H 9D JK + 9S", ok: true },
    { cards: "9C 9H JK + 9S", ok: rule === "either_suit" },
  ],
  whole_hand_opens: (free, notes, { opening }) => [
    { cards: "2C 2H 2S & 2D 3D 4D", ok: free || Number(opening) <= 15, note: notes.wholeHand },
  ],
  ace_penalty: (n, notes) => [{ cards: "AS", note: notes.points(n) }],
  joker_penalty: (n, notes) => [{ cards: "JK", note: notes.points(n) }],
  match_rounds: () => [],
};

/** @param {string} name @param {Rules} rules with every switch @param {Notes} notes */
export const example = (name, rules, notes) => EXAMPLES[name](rules[name], notes, rules);
