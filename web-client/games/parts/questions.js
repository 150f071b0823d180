// The questions that a move can raise: which reading, which end, and whether a discard is meant.

import { t } from "../../i18n/words.js";
import { prefer } from "../../state/saved.js";
import { current } from "../../state/state.js";
import { hintedNow } from "../../table/index.js";
import { cardElement, meldElement } from "../../ui/cards.js";
import { button, checkbox } from "../../ui/controls.js";
import { choose, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import words from "./en.js";

/** @import {Card, End, Meld, Reading} from "../../net/wire.js" */

const RANKS = "A23456789TJQK";

/** For the picture only: the cards that jokers stand between, in a run as the server ordered it. @param {Card[]} cards */
function jokersIn(cards) {
  const [first, second] = cards.filter((card) => card !== "JK");
  if (first[0] === second?.[0]) return [];
  const start = RANKS.indexOf(first[0]) - cards.indexOf(first) + RANKS.length;
  return cards.flatMap((card, at) => (card === "JK" ? RANKS[(start + at) % RANKS.length] + first[1] : []));
}

/** @template T @param {string} title @param {{value: T, label: string, melds: Card[][]}[]} options @returns {Promise<T | null>} */
function pick(title, options) {
  const body = options.map(({ value, label, melds }) => {
    const fans = melds.map((cards) => meldElement({ cards, stands_for: jokersIn(cards) }));
    return button([h("span", { class: "row" }, fans), label], () => dialog.close(value), { class: "option" });
  });
  const dialog = openDialog({ title, body });
  return dialog.closed;
}

/** The points show where they count. @param {Reading[]} readings */
export function chooseReading(readings) {
  const { needed, wins } = current();
  const hint = hintedNow();
  const hinted = hint && "melds" in hint ? hint.melds.map(String) : [];
  const options = readings.map((value) => {
    const points = (needed || wins === "highest") && t.points(value.points);
    const advised = value.melds.every((cards) => hinted.includes(String(cards))) && words.asHinted;
    return { value, melds: value.melds, label: [points, advised].filter(Boolean).join(" · ") };
  });
  return pick(words.whichReading, options);
}

/** @param {Meld} meld @param {any[][]} ways */
export function chooseWay(meld, ways) {
  const options = ways.map((value) => {
    const cards = [...meld.cards];
    const ends = new Set();
    for (const action of value) {
      if (action.type === "swap") {
        const jokers = cards.flatMap((card, at) => (card === "JK" ? [at] : []));
        cards[jokers[meld.stands_for?.indexOf(action.card) ?? 0] ?? jokers[0]] = action.card;
        ends.add(words.swapJoker);
      } else if (action.type === "lay_off") {
        cards.splice(action.end === "low" ? 0 : cards.length, 0, action.card);
        ends.add(meld.kind === "run" && action.end ? words.ends[/** @type {End} */ (action.end)] : words.layOff);
      }
    }
    return { value, melds: [cards], label: ends.size > 1 ? words.ends.both : [...ends][0] };
  });
  return pick(words.whichWay, options);
}

/** @param {Card} card @param {string} why one might keep it */
export function confirmDiscard(card, why) {
  return choose({
    title: words.reallyDiscard,
    body: [
      h("div", { class: "exhibit" }, cardElement(card), h("p", {}, why)),
      checkbox(words.neverAsk, false, (never) => prefer({ askBeforeDiscard: !never })),
    ],
    choices: [
      { label: words.keepCard, value: false, primary: true },
      { label: words.discardAnyway, value: true },
    ],
  });
}
