// How to play Contract Rummy under a table's switches, and the advice that holds there.

import { BREAK, chapters, pilesPicture } from "../../../features/guide/chapters.js";
import { t } from "../../../i18n/words.js";
import shared from "../../parts/guide.en.js";
import { contractsOf, inWords } from "../contracts.js";
import { layout } from "../deal.js";
import words from "./en.js";

/** @import {Table} from "../../../features/guide/chapters.js" */

/** Melds to picture a contract with, of which no two runs follow on. @type {Record<string, string[]>} */
const MELDS = {
  S: ["8C 8H 8S", "QD QH QH", "3C 3D 3S", "KC KD KS"],
  R: ["4D 5D 6D 7D", "9S TS JS QS", "AH 2H 3H 4H", "7C 8C 9C TC"],
};

/** @param {string} contract @param {number} at */
const pictured = (contract, at) => ({
  cards: [...contract].map((letter, n) => MELDS[letter][n]).join(" & "),
  note: `${at + 1}. ${inWords(contract)}`,
});

/** @param {Table} table */
export function ruleChapters({ rules, seats, players, says, shown }) {
  const { rules: text, notes } = words;
  const jokers = rules.jokers !== 0;
  const contracts = contractsOf(rules);
  return chapters(
    { ...shared.titles, ...words.titles },
    {
      aim: [text.aim, BREAK, players, says("hand_size"), text.decks(layout(rules, seats, 1).decks), says("jokers")],
      melds: [
        text.set,
        [
          { cards: "9C 9H 9S", ok: true },
          { cards: "9C 9H 9H", ok: true, note: notes.twice },
        ],
        text.run,
        [
          { cards: "AD 2D 3D 4D", ok: true },
          { cards: "JS QS KS AS", ok: true },
          { cards: "4D 5D 6D", ok: false, note: notes.few },
          { cards: "QH KH AH 2H", ok: false, note: notes.corner },
        ],
      ],
      contracts: [text.contracts, contracts.map(pictured), rules.last_whole_hand === true && says("last_whole_hand")],
      draw: [shared.draw, pilesPicture(true)],
      lay: [
        text.open,
        text.outlines,
        contracts.some((contract) => /R.*R/.test(contract)) && [
          { cards: "3S 4S 5S 6S & 7S 8S 9S TS", ok: false, note: notes.followOn },
        ],
        BREAK,
        text.layOff,
        says("lay_off_at_once"),
        [{ cards: "4D 5D 6D 7D + 8D" }, { cards: "9C 9H 9S + 9H" }],
      ],
      discard: [shared.discard, text.lastCard, BREAK, shared.controls],
      claims: Boolean(rules.claims) && [
        says("claims"),
        shared.claimHow,
        shown("claims"),
        shared.claimYields,
        shared.claimOrder,
        BREAK,
        shared.claimLimits,
      ],
      jokers: jokers && [
        shared.joker,
        text.jokers,
        [
          { cards: "3H JK=4H JK=5H 6H", ok: true },
          { cards: "QC JK JK", ok: false },
        ],
        text.swap,
        [
          { cards: "4D JK=5D 6D 7D + 5D", ok: true },
          { cards: "QC QH JK + QS", note: notes.staysInSet },
        ],
      ],
      scoring: [
        shared.out,
        [
          { cards: "7H", note: t.points(7) },
          { cards: "KS", note: notes.pictures },
          ...shown("ace_penalty"),
          ...(jokers ? shown("joker_penalty") : []),
        ],
        text.stock,
        shared.stalemate,
      ],
      match: [shared.sum, text.champion],
    },
  );
}

/** @param {Table} table */
export function adviceChapters({ rules }) {
  const { advice, titles } = words;
  return chapters(titles, {
    collect: [advice.collect],
    open_ends: contractsOf(rules).join().includes("R") && [
      advice.openEnds,
      [{ cards: "5H 6H 7H" }, { cards: "5S 6S 8S" }],
    ],
    claim_pays: Boolean(rules.claims) && [advice.claimPays],
    keep_fits: [advice.keepFits, [{ cards: "8C 8H 8S + 8H" }]],
    high_cards: [advice.highCards],
  });
}
