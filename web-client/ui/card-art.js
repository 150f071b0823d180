// A card's face: one drawing of 100 by 140 for every size. All that names the card stands in its left column, which
// shows in a fan.

import { t } from "../i18n/words.js";
import { FIGURES } from "./court-art.js";
import { h } from "./dom.js";

/** Each 20 by 20. @type {Record<string, string>} */
const PIPS = {
  C: "M10 0a4.7 4.7 0 0 1 3.9 7.3 4.8 4.8 0 1 1-2.9 7c.2 2.7 1 4.4 2.6 5.7H6.4C8 18.7 8.8 17 9 14.3a4.8 4.8 0 1 1-2.9-7A4.7 4.7 0 0 1 10 0",
  D: "M10 0q3.6 5.6 8.4 10Q13.6 14.4 10 20 6.4 14.4 1.6 10 6.4 5.6 10 0",
  H: "M10 19.5C7 15 .3 11.5.3 6 .3.2 8.2-1 10 4.8 11.8-1 19.7.2 19.7 6c0 5.5-6.7 9-9.7 13.5",
  S: "M10 0c3 4.5 9.2 7 9.2 11.8 0 4.5-5.9 5.7-8.3 2.2.2 2.8 1 4.7 2.7 6H6.4c1.7-1.3 2.5-3.2 2.7-6-2.4 3.5-8.3 2.3-8.3-2.2C.8 7 7 4.5 10 0",
  K: "M10 0l2.9 6.5 7.1.8-5.3 4.8 1.5 7L10 15.5 3.8 19.1l1.5-7L0 7.3l7.1-.8z",
};

/** @param {string} suit @param {number} x of its middle @param {number} y of its top @param {number} size */
const pip = (suit, x, y, size, paint = `suit-${suit}`) =>
  h("path", { class: paint, d: PIPS[suit], transform: `translate(${x - size / 2} ${y})scale(${size / 20})` });

/** @param {string} card @param {number} y @param {number} size */
function index([rank, suit], y, size) {
  const place = { class: `suit-${suit}`, x: 24, y, "font-size": size };
  const narrow = { ...place, textLength: size * 0.9, lengthAdjust: "spacingAndGlyphs" };
  return h("text", rank === "T" ? narrow : place, t.index(rank));
}

/** @param {string} card @param {string[]} standsFor */
function column(card, standsFor) {
  const [rank, suit] = card;
  if (card !== "JK") return [rank === "Q" ? index(card, 39, 42) : index(card, 42, 46), pip(suit, 24, 51, 30)];
  const size = standsFor.length > 1 ? 24 : 30;
  const suits = standsFor.slice(0, 2).map((meant, at) => pip(meant[1], 24, 86 + at * 26, size));
  return [pip("K", 24, 8, 34), standsFor.length > 0 && index(standsFor[0], 80, 40), ...suits];
}

/** Round x = 0, as the figures are. @param {string} card */
function picture(card) {
  const [rank, suit] = card;
  const figure = FIGURES[card === "JK" ? "joker" : rank];
  if (figure) return figure.map(([colour, d]) => h("path", { class: colour, d }));
  if (rank !== "A") return [pip(suit, -5, 77, 54), pip(suit, -5, 91, 24, "inlay")];
  return [h("circle", { class: "ground", cx: -5, cy: 104, r: 29 }), pip(suit, -5, 84, 40)];
}

/** @param {string} card @param {string[]} standsFor the cards that a joker may be */
export function drawFace(card, standsFor) {
  const art = h(
    "g",
    { class: "art", transform: "translate(69)", opacity: standsFor.length ? 0.25 : null },
    picture(card),
  );
  return h(
    "svg",
    { viewBox: "0 0 100 140", class: `suit-${card[1]}`, "aria-hidden": "true" },
    art,
    column(card, standsFor),
  );
}
