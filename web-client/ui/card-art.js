// Draws each card's two faces: a plain one with a big index, and a full picture for large cards.
// On both, all that names the card stands in its left column, which shows in a fan.

import { t } from "../i18n/words.js";
import { court, jester } from "./court-art.js";
import { h } from "./dom.js";
import { twice } from "./shapes.js";

/** Each 20 by 20. @type {Record<string, string>} */
const PIPS = {
  C: "M10 0a4.7 4.7 0 0 1 3.9 7.3 4.8 4.8 0 1 1-2.9 7c.2 2.7 1 4.4 2.6 5.7H6.4C8 18.7 8.8 17 9 14.3a4.8 4.8 0 1 1-2.9-7A4.7 4.7 0 0 1 10 0",
  D: "M10 0q3.6 5.6 8.4 10Q13.6 14.4 10 20 6.4 14.4 1.6 10 6.4 5.6 10 0",
  H: "M10 19.5C7 15 .3 11.5.3 6 .3.2 8.2-1 10 4.8 11.8-1 19.7.2 19.7 6c0 5.5-6.7 9-9.7 13.5",
  S: "M10 0c3 4.5 9.2 7 9.2 11.8 0 4.5-5.9 5.7-8.3 2.2.2 2.8 1 4.7 2.7 6H6.4c1.7-1.3 2.5-3.2 2.7-6-2.4 3.5-8.3 2.3-8.3-2.2C.8 7 7 4.5 10 0",
  K: "M10 0l2.9 6.5 7.1.8-5.3 4.8 1.5 7L10 15.5 3.8 19.1l1.5-7L0 7.3l7.1-.8z",
};

const ROBE = ["ink", "M17 66c0-10 5-14 15-15 10 1 15 5 15 15z"];
const HEAD = ["skin", "M25 35h14v8a7 7.5 0 0 1-14 0z"];
const EYES = ["dark", "M28.2 41a1 1 0 1 0 2 0 1 1 0 0 0-2 0m5.6 0a1 1 0 1 0 2 0 1 1 0 0 0-2 0"];
const SMILE = ["dark", "M29.5 45.2q2.5 1.4 5 0-2.5 3.4-5 0"];

/** Layers of colour and outline. @type {Record<string, string[][]>} */
const FIGURES = {
  K: [
    ROBE,
    ["gold", "M22 54l4-2 6 10 6-10 4 2-7 12h-6z"],
    HEAD,
    ["grey", "M24 37h1.6q0 7 3 7.5l3.4-1 3.4 1q3-.5 3-7.5H40c2 10-2 16-8 20-6-4-10-10-8-20"],
    ["gold", "M24 37l-2-14 6 6 4-9 4 9 6-6-2 14z"],
    ["ink", "M32 30l2 2.5-2 2.5-2-2.5z"],
    EYES,
    ["dark", "M30 47h4q-2 2.2-4 0"],
  ],
  Q: [
    ["hair", "M32 30c13 0 8 14 13 22-6 5-20 5-26 0 5-8 0-22 13-22"],
    ROBE,
    ["skin", "M29 48h6v3l3 1.5q-6 9-12 0l3-1.5z"],
    ["skin", "M32 34q3 4 7 5v4a7 7.5 0 0 1-14 0v-4q4-1 7-5"],
    ["gold", "M25 33l-1.5-8 5 3.5L32 22l3.5 6.5 5-3.5-1.5 8q-7-2.5-14 0M32 58l2.3 3-2.3 3-2.3-3z"],
    EYES,
    SMILE,
  ],
  J: [
    ["hair", "M24 35h16l2 12H22z"],
    ROBE,
    ["gold", "M24 52.5l8-2.5 8 2.5-4 5-4-3-4 3zM31 58h2v2h-2zm0 4h2v2h-2zM34 32c0-7 5-11 12-12 0 7-4 11-12 12"],
    HEAD,
    ["ink", "M24 37.5c-6-4 0-9 9-8.5s11 5 7 7.5z"],
    EYES,
    SMILE,
  ],
  joker: [
    ROBE,
    ["gold", "M32 49l13 6-7 1 .5 6-6.5-4-6.5 4 .5-6-7-1z"],
    HEAD,
    ["ink", "M24.5 38c0-6-1-8-5-6 1-7 8-7 10-1-1-7 0-11 5-14-1 5 1 9 .5 14 2-6 9-6 10.5 1-4-2-6 0-6 6z"],
    [
      "gold",
      "M17.5 33a2 2 0 1 0 4 0 2 2 0 0 0-4 0m15-16.5a2 2 0 1 0 4 0 2 2 0 0 0-4 0m11 16.5a2 2 0 1 0 4 0 2 2 0 0 0-4 0",
    ],
    EYES,
    SMILE,
  ],
};

/** @param {string} suit @param {number} x @param {number} y @param {number} size */
const pip = (suit, x, y, size) =>
  h("path", { class: `suit-${suit}`, d: PIPS[suit], transform: `translate(${x} ${y})scale(${size / 20})` });

/** @param {string} card @param {number} y @param {number} size @param {number} [x] */
function index([rank, suit], y, size, x = 12) {
  const place = { class: `suit-${suit}`, x, y, "font-size": size };
  const narrow = { ...place, textLength: size * 0.9, lengthAdjust: "spacingAndGlyphs" };
  return h("text", rank === "T" ? narrow : place, t.index(rank));
}

/** 50 by 70. @param {string} card @param {string[]} standsFor the cards that a joker may be */
export function plainFace(card, standsFor) {
  const [rank, suit] = card;
  const figure = FIGURES[card === "JK" ? "joker" : rank]?.map(([colour, d]) => h("path", { class: colour, d }));
  const column =
    card === "JK"
      ? [pip("K", 3.5, 4, 17)]
      : [index(card, rank === "Q" ? 19.5 : 21, rank === "Q" ? 21 : 23), pip(suit, 4.5, 25.5, 15)];
  if (standsFor.length) {
    const size = standsFor.length > 1 ? 12 : 15;
    const suits = standsFor.slice(0, 2).map((meant, at) => pip(meant[1], 12 - size / 2, 43 + at * 13, size));
    column.push(index(standsFor[0], 40, 20), ...suits);
  }
  const art = h("g", { class: "art", opacity: standsFor.length ? 0.25 : 1 }, ...(figure ?? [pip(suit, 20, 39, 26)]));
  return h("svg", { viewBox: "0 0 50 70", class: `plain-face suit-${suit}`, "aria-hidden": "true" }, art, ...column);
}

/** The heights of a number's pips: those in the two outer columns, and those in the middle one.
 * @type {Record<string, [outer: number[], middle: number[]]>} */
const PIP_ROWS = {
  2: [[], [28, 112]],
  3: [[], [28, 70, 112]],
  4: [[28, 112], []],
  5: [[28, 112], [70]],
  6: [[28, 70, 112], []],
  7: [[28, 70, 112], [49]],
  8: [
    [28, 70, 112],
    [49, 91],
  ],
  9: [[22, 53, 87, 118], [70]],
  T: [
    [22, 54, 86, 118],
    [38, 102],
  ],
};

/** @param {string} rank @param {string} suit */
function pips(rank, suit) {
  const [outer, middle] = PIP_ROWS[rank];
  const size = outer.length > 3 ? 19 : outer.length ? 21 : 25;
  const centres = [
    ...outer.flatMap((y) => [
      [37, y],
      [63, y],
    ]),
    ...middle.map((y) => [50, y]),
  ];
  return centres.map(([x, y]) => {
    const upright = pip(suit, x - size / 2, y - size / 2, size);
    return y > 70 ? h("g", { transform: `rotate(180 ${x} ${y})` }, upright) : upright;
  });
}

/** @param {string} card */
function picture(card) {
  const [rank, suit] = card;
  if (card === "JK") return jester().flat();
  if (rank === "A") return [h("circle", { class: "ground", cx: 50, cy: 70, r: 31 }), pip(suit, 29, 49, 42)];
  return rank in PIP_ROWS ? pips(rank, suit) : [...court(rank, suit), pip(suit, 45.5, 65.5, 9)];
}

/** 100 by 140. @param {string} card @param {string[]} standsFor */
export function fullFace(card, standsFor) {
  const [rank, suit] = card;
  const corner =
    card === "JK" ? [pip("K", 4, 6, 21)] : [index(card, 28, rank === "Q" ? 25 : 28, 14.5), pip(suit, 6, 33, 17)];
  const meant = standsFor.slice(0, 2).map((other, at) => pip(other[1], 6, 59 + at * 20, 17));
  if (standsFor.length) meant.push(index(standsFor[0], 54, 27, 14.5));
  const art = h("g", { opacity: standsFor.length ? 0.25 : 1 }, ...picture(card));
  const props = { viewBox: "0 0 100 140", class: `full-face suit-${suit}`, "aria-hidden": "true" };
  return h("svg", props, art, twice("rotate(180 50 70)", corner), ...meant);
}
