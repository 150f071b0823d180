// Contract Rummy's switches in the editor: each one's group, usual values, and the cards that show what it means.

import { t } from "../../../i18n/words.js";
import words from "./en.js";
import { ContractList } from "./list.js";

/** @import {Switch} from "../../../features/house-rules/switches.js" */

export { words };

const HAND = "2C 5C 9C KC 4D 5D JD 3H 7H QH 6S 7S 8S".split(" ");

/** @type {Record<string, Switch>} */
export const SWITCHES = {
  contracts: { group: "contracts", Control: ContractList },
  last_whole_hand: {
    group: "contracts",
    example: (whole) => [{ cards: "4D 5D 6D 7D & 9S TS JS QS & 2C", ok: !whole, note: words.notes.oneLeft }],
  },
  lay_off_at_once: {
    group: "contracts",
    example: (ok) => [{ cards: "4D 5D 6D 7D + 8D", ok, note: words.notes.sameTurn }],
  },
  claims: {
    group: "cards",
    example: (n) => [{ cards: n ? "QS + back" : "QS", ok: n > 0, note: words.notes.outOfTurn }],
  },
  hand_size: { group: "cards", example: (n) => [{ cards: HAND.slice(0, Number(n) || 10).join(" ") }] },
  jokers: {
    group: "cards",
    example: (n) => [n ? { cards: Array(n).fill("JK").join(" ") } : { cards: "4D JK 6D 7D", ok: false }],
  },
  ace_penalty: { group: "cards", usual: [11, 15, 20], example: (n) => [{ cards: "AS", note: t.points(n) }] },
  joker_penalty: { group: "cards", usual: [15, 25, 50], example: (n) => [{ cards: "JK", note: t.points(n) }] },
};
