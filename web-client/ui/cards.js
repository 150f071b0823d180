// Cards and melds as elements with spoken names. Their width is the CSS variable --card.

import { t } from "../i18n/words.js";
import { drawFace } from "./card-art.js";
import { classes, h } from "./dom.js";

/** @import {Child} from "./dom.js" */

/** @typedef {{cards: string[], kind?: "set" | "run", stands_for?: string[]}} Fan */

/** @type {Map<string, Child>} */
const faces = new Map();

/** "10♥", as in a line of text. @param {string} card */
export const cardText = (card) => (card === "JK" ? t.joker : t.index(card[0]) + "♣♦♥♠"["CDHS".indexOf(card[1])]);

/** @param {string} card @param {string[]} [standsFor] */
export function cardFace(card, standsFor = []) {
  const key = card + standsFor;
  // Preact passes over an element that it has seen in the same place before.
  if (!faces.has(key)) faces.set(key, drawFace(card, standsFor));
  return faces.get(key);
}

/** @param {string} card @param {string[]} standsFor */
const spoken = (card, standsFor) => (standsFor.length ? t.jokerFor(standsFor.map(t.card)) : t.card(card));

/** @typedef {{class?: string, "--turn"?: number, sign?: Child}} Marks `sign` lies on the card */

/** @param {string | null} card null for a back @param {Marks} [marks] @param {string[]} [standsFor] */
export function cardElement(card, { sign, ...marks } = {}, standsFor = []) {
  const props = { ...marks, class: `card ${card ? "" : "back "}${marks.class ?? ""}`.trim() };
  if (!card) return h("span", props);
  const named = { role: "img", "data-card": card, "aria-label": spoken(card, standsFor) };
  return h("span", { ...props, ...named }, cardFace(card, standsFor), sign);
}

/** What each card stands for: a run's joker for one card, a set's for any missing one. @param {Fan} meld */
function meanings({ cards, kind, stands_for = [] }) {
  const left = [...stands_for];
  return cards.map((card) => (card !== "JK" ? [] : kind === "set" ? stands_for : left.splice(0, 1)));
}

/** @param {Fan} meld */
export const meldName = (meld) =>
  meanings(meld)
    .map((meant, at) => spoken(meld.cards[at], meant))
    .join(", ");

/** Any cards, fanned so that each index shows. @param {Fan} meld @param {{marks?: Marks[], long?: boolean}} [how] */
export function meldElement(meld, { marks = [], long } = {}) {
  const cards = meanings(meld).map((meant, at) => cardElement(meld.cards[at], marks[at], meant));
  return h("span", { class: classes("fan", { long }), role: "img", "aria-label": meldName(meld) }, cards);
}

/** @param {string[]} cards */
export const cardsText = (cards) => cards.map(cardText).join(" ");
