// How to play the Rommé family under a table's switches, and the advice that holds there.

import { BREAK, chapters, pilesPicture, setsAndRuns } from "../../../features/guide/chapters.js";
import shared from "../../parts/guide.en.js";
import ruleWords from "../rules/en.js";
import words from "./en.js";

/** @import {Table} from "../../../features/guide/chapters.js" */

/** @param {Table} table */
export function ruleChapters({ rules, players, says, shown }) {
  const { notes } = words;
  const text = { ...shared, ...words.rules };
  const { points } = ruleWords.notes;
  const jokers = rules.jokers !== 0;
  const opening = rules.opening !== 0;
  const takes = rules.take_discard !== "never";
  const costs = [
    { cards: "7H", note: points(7) },
    { cards: "TC JD QS KH", note: notes.each(points(10)) },
    ...shown("ace_penalty"),
    ...(jokers ? shown("joker_penalty") : []),
  ];
  return chapters(shared.titles, {
    aim: [
      text.aim,
      BREAK,
      players,
      says("hand_size"),
      says("decks"),
      says("jokers"),
      rules.first_turn === "extra_card" && says("first_turn"),
    ],
    melds: [...setsAndRuns(rules.decks === 2), says("ace"), shown("ace")],
    draw: [
      takes && text.draw,
      says("take_discard"),
      takes && rules.take_discard !== "must_lay" && !rules.throw_back && says("throw_back"),
      pilesPicture(takes),
    ],
    lay: [
      text.lay,
      says("opening"),
      opening && text.together,
      opening && rules.whole_hand_opens === true && says("whole_hand_opens"),
      opening && shown("opening"),
      opening && text.worth(rules.ace !== "low", jokers),
      BREAK,
      text.layOff,
      says("lay_off_unopened"),
      [{ cards: "4D 5D 6D + 7D" }, { cards: "9C 9H 9S + 9D" }],
    ],
    discard: [
      text.discard,
      jokers && !rules.discard_joker && says("discard_joker"),
      says("final_discard"),
      BREAK,
      text.controls,
    ],
    claims: Boolean(rules.claims) && [
      says("claims"),
      text.claimHow,
      shown("claims"),
      takes && text.claimYields,
      text.claimOrder,
      BREAK,
      text.claimLimits,
    ],
    jokers: jokers && [
      text.joker,
      rules.jokers !== 1 && says("jokers_in_meld"),
      shown("jokers_in_meld").slice(0, rules.jokers === 1 ? 1 : 3),
      text.swap(!rules.lay_off_unopened),
      says("set_swap"),
      [{ cards: "4D JK=5D 6D + 5D", ok: true }, ...shown("set_swap")],
    ],
    scoring: [
      text.out,
      costs,
      Boolean(rules.unopened_penalty) && says("unopened_penalty"),
      rules.doubling !== "none" && says("doubling"),
      rules.winner_collects === true && says("winner_collects"),
      says("stock_rebuilds"),
      text.stalemate,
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
export function adviceChapters({ rules, shown }) {
  const { advice, titles, notes } = words;
  const { points } = ruleWords.notes;
  const [ace, joker, opening] = [rules.ace_penalty, rules.joker_penalty, rules.opening].map(Number);
  const jokers = rules.jokers !== 0;
  const cheapestMeld = 6;
  return chapters(titles, {
    high_cards: [
      advice.highCards,
      [
        { cards: "KS QH JD", note: points(30) },
        { cards: "2S 3H 4D", note: points(9) },
      ],
      ace >= 10 && advice.dearAce(points(ace)),
      ace <= 3 && advice.cheapAce(points(ace)),
      jokers && joker > 10 && advice.dearJoker(points(joker)),
    ],
    both_ways: [
      advice.bothWays,
      rules.decks === 2 && advice.twins,
      [
        { cards: "7H 7S 8S", note: notes.held },
        { cards: "7C 7D & 6S 9S", note: notes.completes },
      ],
    ],
    pick_up: rules.take_discard !== "never" && [
      rules.take_discard === "must_lay" ? advice.pickUpToLay : advice.pickUp,
      rules.take_discard === "must_lay" && opening > cheapestMeld && advice.pickUpToOpen(opening),
      rules.take_discard === "after_opening" && advice.pickUpOpened,
      [{ cards: "6H 7H + 8H", note: notes.worthIt }],
    ],
    claim_pays: Boolean(rules.claims) && [advice.claimPays, [{ cards: "QC QH + QS", note: notes.completesSet }]],
    open_sooner: opening > cheapestMeld && [
      advice.openSooner(opening),
      jokers && advice.openWithJoker,
      Boolean(rules.unopened_penalty) && advice.openAtAll(Number(rules.unopened_penalty)),
      [
        { cards: jokers ? "QC QH JK" : "QC QH QS", note: points(30) },
        { cards: "2C 2H 2S", note: points(6) },
      ],
    ],
    swap_pays: jokers && [
      advice.swapPays,
      [
        { cards: "4D JK=5D 6D + 5D", note: notes.swap },
        { cards: "9S TS JK=JS", note: notes.newMeld },
      ],
    ],
    doubled: rules.doubling !== "none" && [
      rules.doubling === "one_turn" ? advice.oneTurn : advice.noDiscard,
      shown("doubling"),
    ],
  });
}
