// Cards and melds as elements with spoken names. Their width is the CSS variable --card.

import { t } from "../i18n/words.js";
import { drawFace } from "./card-art.js";
import { classes, h } from "./dom.js";
import { currentLook } from "./look.js";

/** @import {Child} from "./dom.js" */
/** @import {Look} from "./look.js" */

/** @typedef {{cards: string[], kind?: "set" | "run", stands_for?: string[]}} Fan */

/** @type {Map<string, Child>} */
const faces = new Map();

/** "10♥", as in a line of text. @param {string} card */
export const cardText = (card) =>
  card === "JK" ? t.joker : (currentLook().text?.(card) ?? t.index(card[0]) + "♣♦♥♠"["CDHS".indexOf(card[1])]);

/** @param {string} card @param {string[]} [standsFor] */
export function cardFace(card, standsFor = [], look = currentLook()) {
  const key = look.name + card + standsFor;
  // Preact passes over an element that it has seen in the same place before.
  if (!faces.has(key)) faces.set(key, (look.face ?? drawFace)(card, standsFor));
  return faces.get(key);
}

/** @param {string} card @param {string[]} standsFor */
export function cardName(card, standsFor, look = currentLook()) {
  const name = look.words?.page.card ?? t.card;
  return standsFor.length ? t.jokerFor(standsFor.map(name)) : name(card);
}

/** @typedef {{class?: string, "--turn"?: number, sign?: Child, look?: Look}} Marks `sign` lies on the card */

/** @param {string | null} card null for a back @param {Marks} [marks] @param {string[]} [standsFor] */
export function cardElement(card, { sign, look, ...marks } = {}, standsFor = []) {
  const props = { ...marks, class: `card ${card ? "" : "back "}${marks.class ?? ""}`.trim() };
  if (!card) return h("span", props);
  const named = { role: "img", "data-card": card, "aria-label": cardName(card, standsFor, look) };
  return h("span", { ...props, ...named }, cardFace(card, standsFor, look), sign);
}

/** What each card stands for: a run's joker for one card, a set's for any missing one. @param {Fan} meld */
export function meanings({ cards, kind, stands_for = [] }) {
  const left = [...stands_for];
  return cards.map((card) => (card !== "JK" ? [] : kind === "set" ? stands_for : left.splice(0, 1)));
}

/** @param {Fan} meld @param {Look} [look] */
export const meldName = (meld, look) =>
  meanings(meld)
    .map((meant, at) => cardName(meld.cards[at], meant, look))
    .join(", ");

/** Any cards, fanned so that each index shows. @param {Fan} meld @param {{marks?: Marks[], long?: boolean, look?: Look}} [how] */
export function meldElement(meld, { marks = [], long, look } = {}) {
  const cards = meanings(meld).map((meant, at) => cardElement(meld.cards[at], { look, ...marks[at] }, meant));
  return h("span", { class: classes("fan", { long }), role: "img", "aria-label": meldName(meld, look) }, cards);
}

/** @param {string[]} cards */
export const cardsText = (cards) => cards.map(cardText).join(" ");
