// What the guide says under a table's rules: the chapters of the rules, and the advice that holds there.

import { t } from "../../i18n/words.js";
/** @import {Picture} from "../house-rules/pictures.js" */
/** @import {Rules} from "../../net/wire.js" */
import { example } from "../house-rules/examples.js";

/** @typedef {typeof import("./en.js").default} Words */
/** @typedef {typeof import("../house-rules/en.js").default} RuleWords */
/** Sentences that follow each other make one paragraph.
 * @typedef {{topic: string, title: string, parts: (string | false | Picture[])[]}} Chapter */

/** No picture, only the end of a paragraph. @type {Picture[]} */
const BREAK = [];

/** @param {Rules} rules with every switch @param {number} seats @param {Words} words @param {RuleWords} ruleWords
 * @returns {Chapter[]} */
export function ruleChapters(rules, seats, { rules: text, titles, notes }, ruleWords) {
  /** @param {string} name */
  const says = (name) => ruleWords.switches[name].says(rules[name]);
  /** @param {string} name */
  const shown = (name) => example(name, rules, ruleWords.notes);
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
  return chapters(titles, {
    aim: [
      text.aim,
      BREAK,
      text.players(t.presets[rules.preset], seats),
      says("hand_size"),
      says("decks"),
      says("jokers"),
    ],
    melds: [
      text.set,
      [
        { cards: "9C 9H 9S", ok: true, note: notes.set },
        rules.decks === 2
          ? { cards: "9C 9H 9H", ok: false, note: notes.twice }
          : { cards: "9C 9H", ok: false, note: notes.few },
      ],
      text.run,
      [
        { cards: "4D 5D 6D 7D", ok: true, note: notes.run },
        { cards: "4D 5S 6D", ok: false, note: notes.mixed },
      ],
      says("ace"),
      shown("ace"),
    ],
    draw: [
      takes && text.draw,
      says("take_discard"),
      takes && rules.take_discard !== "must_lay" && !rules.throw_back && says("throw_back"),
      [
        { cards: "stock", ok: true, note: notes.stock },
        { cards: "8H", ok: takes, note: notes.discards },
      ],
    ],
    lay: [
      text.lay,
      says("opening"),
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
    jokers: jokers && [
      text.joker,
      rules.jokers !== 1 && says("jokers_in_meld"),
      shown("jokers_in_meld").slice(0, rules.jokers === 1 ? 1 : 3),
      text.swap(!rules.lay_off_unopened),
      says("set_swap"),
      [{ cards: "4D JK=5D 6D + 5D", ok: true }, ...shown("set_swap")],
    ],
    scoring: [text.out, costs, rules.doubling !== "none" && says("doubling"), says("stock_rebuilds"), text.stalemate],
    match: [
      text.sum,
      rules.match_points !== null && says("match_points"),
      rules.match_rounds !== null && says("match_rounds"),
      text.champion,
    ],
  });
}

/** @param {Rules} rules with every switch @param {Words} words @param {RuleWords} ruleWords @returns {Chapter[]} */
export function adviceChapters(rules, { advice, titles, notes }, ruleWords) {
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
    open_sooner: opening > cheapestMeld && [
      advice.openSooner(opening),
      jokers && advice.openWithJoker,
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
      example("doubling", rules, ruleWords.notes),
    ],
  });
}

/** @param {Record<string, string>} titles @param {Record<string, Chapter["parts"] | false>} all */
const chapters = (titles, all) =>
  Object.entries(all).flatMap(([topic, parts]) => (parts ? { topic, title: titles[topic], parts } : []));
