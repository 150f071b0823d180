// Cards and melds as elements with spoken names. Their width is the CSS variable --card.

import { t } from "../i18n/words.js";
/** @import {Card, Meld} from "../net/wire.js" */
import { fullFace, plainFace } from "./card-art.js";
import { h } from "./dom.js";

/** @type {Map<string, DocumentFragment>} */
const faces = new Map();

/** "10♥", as in a line of text. @param {Card} card */
export const cardText = (card) => (card === "JK" ? t.joker : t.index(card[0]) + "♣♦♥♠"["CDHS".indexOf(card[1])]);

/** Both faces, of which cards.css shows one by the card's width. @param {Card} card @param {Card[]} [standsFor] */
export function cardFace(card, standsFor = []) {
  const key = card + standsFor;
  const drawn = faces.get(key) ?? new DocumentFragment();
  if (!drawn.firstChild) drawn.append(plainFace(card, standsFor), fullFace(card, standsFor));
  faces.set(key, drawn);
  return drawn.cloneNode(true);
}

/** @param {Card} card @param {Card[]} standsFor */
const spoken = (card, standsFor) => (standsFor.length ? t.jokerFor(standsFor.map(t.card)) : t.card(card));

/** @param {Card | null} card null for a back @param {Card[]} [standsFor] */
export function cardElement(card, standsFor = []) {
  if (!card) return h("span", { class: "card back" });
  const props = { class: "card", role: "img", "data-card": card, "aria-label": spoken(card, standsFor) };
  return h("span", props, cardFace(card, standsFor));
}

/** What each card stands for: a run's joker for one card, a set's for any missing one. @param {Meld} meld */
function meanings({ cards, kind, stands_for = [] }) {
  const left = [...stands_for];
  return cards.map((card) => (card !== "JK" ? [] : kind === "set" ? stands_for : left.splice(0, 1)));
}

/** @param {Meld} meld */
export const meldName = (meld) =>
  meanings(meld)
    .map((meant, at) => spoken(meld.cards[at], meant))
    .join(", ");

/** Any cards, fanned so that each index shows. @param {Meld} meld */
export function meldElement(meld) {
  const cards = meanings(meld).map((meant, at) => cardElement(meld.cards[at], meant));
  return h("span", { class: "fan", role: "img", "aria-label": meldName(meld) }, cards);
}
