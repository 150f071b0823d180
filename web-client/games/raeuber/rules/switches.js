// Räuber-Rommé's switches in the editor: each one's group, usual values, and the cards or tiles that show what it means.

import { t } from "../../../i18n/words.js";
import { winnerGets } from "../../parts/switches.en.js";
import { look } from "../look.js";
import { hasTiles } from "../tile-face.js";
import both from "./en.js";

/** @import {Picture} from "../../../features/house-rules/pictures.js" */
/** @import {Switch} from "../../../features/house-rules/switches.js" */
/** @import {Rules} from "../../../net/wire.js" */

export const words = both.cards;

/** @param {Rules} rules */
export const wordsFor = (rules) => (hasTiles(rules) ? both.tiles : both.cards);

const HAND = "2C 5C 9C KC 4D 5D JD 3H 7H QH 6S 7S 8S AS".split(" ");

/** Melds that count the same as cards and as tiles. @type {[number, string][]} */
const OPENINGS = [
  [6, "2C 2H 2S"],
  [15, "4D 5D 6D"],
  [27, "8S 9S TS"],
  [30, "TC TH TS"],
  [39, "TC TH TS & 2D 3D 4D"],
  [42, "TC TH TS & 3D 4D 5D"],
  [51, "TC TH TS & 6D 7D 8D"],
];

/** Has the pictures drawn with the table's own pieces.
 * @param {(value: any) => Picture[]} example @returns {Switch["example"]} */
const shown = (example) => (value, rules) => example(value).map((picture) => ({ ...picture, look: look(rules) }));

/** @type {Record<string, Switch>} */
export const SWITCHES = {
  pieces: {
    group: "play",
    example: shown(() => [{ cards: "JH QH KH" }, { cards: "7C 7D 7S" }]),
    along: (pieces, preset) => ({ ace: pieces === "tiles" ? "low" : preset.ace }),
  },
  turn: {
    group: "play",
    example: shown((turn) =>
      turn === "discard" ? [{ cards: "stock → 5H 6H 7H → KS" }] : [{ cards: "5H 6H 7H" }, { cards: "stock → back" }],
    ),
  },
  opening: {
    group: "play",
    usual: [0, 30, 40, 51],
    example: shown((needed) => {
      const first = OPENINGS.findIndex(([points]) => points >= needed);
      const around = OPENINGS.slice(Math.max(first - 1, 0), first + 1).reverse();
      return around.map(([points, cards]) => ({ cards, ok: points >= needed, note: t.points(points) }));
    }),
  },
  jokers: {
    group: "pack",
    example: shown((n) => [n ? { cards: Array(n).fill("JK").join(" ") } : { cards: "4D JK 6D", ok: false }]),
  },
  jokers_in_meld: {
    group: "pack",
    example: shown((most) => [
      { cards: "4D JK=5D 6D", ok: true },
      { cards: "7S JK=8S 9S JK=TS", ok: most !== "one" },
      { cards: "3H JK=4H JK=5H 6H", ok: most === "any" },
    ]),
  },
  ace: {
    group: "pack",
    example: shown((ace) => [
      { cards: "AH 2H 3H", ok: true },
      { cards: "QS KS AS", ok: ace !== "low" },
      { cards: "KD AD 2D", ok: ace === "around" },
    ]),
  },
  hand_size: { group: "pack", usual: [7, 10, 13, 14], example: shown((n) => [{ cards: HAND.slice(0, n).join(" ") }]) },
  joker_penalty: {
    group: "scoring",
    usual: [20, 25, 30, 50],
    example: shown((n) => [{ cards: "JK", note: t.points(n) }]),
  },
  winner_collects: {
    group: "scoring",
    example: shown((collects) => [{ cards: "TS 5H", note: winnerGets(collects ? "−15" : "0") }]),
  },
  match_points: { group: "scoring", usual: [100, 200, 500, null] },
  match_rounds: { group: "scoring", usual: [3, 4, 10, null] },
};
