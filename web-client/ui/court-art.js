// Draws the kings, queens, jacks and the joker of the large cards, 100 by 140. Colours by name are classes in cards.css.

import { box, line, oval, shape, twice } from "./shapes.js";

/** @import {Child} from "./dom.js" */

const OUTLINE = "#3a2a22";
const WHITE = "#fffdf6";

/** Left-hand parts, with their mirror image. @param {Child[]} parts */
const both = (...parts) => twice("matrix(-1 0 0 1 100 0)", parts);

/** Each suit is a family. @type {Record<string, {hair: string, beard: string}>} */
const FAMILIES = {
  C: { hair: "#7a4a26", beard: "#8d5a30" },
  D: { hair: "#c8642a", beard: "#c8793f" },
  H: { hair: "#d9a441", beard: "#d8d4cc" },
  S: { hair: "#33303a", beard: "#a9a9ad" },
};

const robe = () => [shape("ink", "M17 70q1-17 21-21h24q20 4 21 21z"), both(shape("trim", "M17 70q1-12 11-17l5 17z"))];

/** @param {number} y of the eyes */
const features = (y) => [
  both(
    oval("#ee7d7355", 43.5, y + 5, 2.6, 1.8),
    oval(OUTLINE, 45.5, y, 1.3, 1.5),
    line(OUTLINE, `M43 ${y - 3}q2.5-1.4 4.6 0`, 0.8),
  ),
  line("#b9835a", `M50 ${y + 1}l-1.2 3.6h2.2`, 0.8),
];

/** The upper half of each figure. @type {Record<string, (family: typeof FAMILIES.C) => Child[]>} */
const HALVES = {
  K: ({ beard }) => [
    robe(),
    both(
      shape(WHITE, "M38 46l12.2 16v8H41L28 53z"),
      ...[
        [35, 54],
        [40, 60],
        [45, 66],
      ].map(([x, y]) => oval(OUTLINE, x, y, 0.9, 1.5)),
    ),
    both(oval(beard, 39, 35, 4, 8), oval(beard, 38, 43, 4)),
    oval("skin", 50, 34, 10.5, 12),
    both(
      shape(beard, "M39.5 36q2 6 6 4.5l4.7-1.5v19q-12-6-10.7-22"),
      line("#00000040", "M50 40q-3 3.5-7 2m2.5 5 2 5", 0.8),
    ),
    oval("#a8323a", 50, 44, 2.2, 0.9),
    features(33),
    oval("ink", 50, 20, 10, 7),
    both(shape("gold", "M38 27l-3-14 8 7 7.2-10v17z"), oval("gold", 35, 12.5, 1.8), oval("trim", 43, 24, 1.3)),
    oval("ink", 50, 22.5, 1.8, 2.4),
    shape("#aeb8c4", "M80.5 55V17l3-6 3 6v38z"),
    line(WHITE, "M83.5 17v36", 0.8),
    box("gold", 76.5, 53, 14, 3, 1.5),
    box("gold", 82, 55, 3, 12, 1.5),
    oval("skin", 83, 61, 4, 3.5),
  ],
  Q: ({ hair }) => [
    both(shape(hair, "M50.2 20Q36 20 36 35q0 7-5 12-1 8 19.2 8z")),
    robe(),
    both(shape(WHITE, "M39 48l-6 2q3 14 17.2 16V55z"), shape("skin", "M46 43v5l-7 1.5q3 10 11.2 11V43z")),
    both(oval("gold", 44.5, 51, 1.1), oval("gold", 47, 53.3, 1.1)),
    oval("trim", 50, 55, 1.7, 2.2),
    oval("skin", 50, 34.5, 9.8, 11.5),
    both(shape(hair, "M50.2 25q-3 5-10.7 8-2-12 10.7-12z"), oval("gold", 39.5, 40.5, 1.2, 1.8)),
    features(34),
    shape("#c22f3c", "M46.8 41q3.2-1 6.4 0-3.2 4-6.4 0"),
    both(shape("gold", "M40 25l-3-10 7.5 4.5 5.7-8V23z"), oval("trim", 37, 14.5, 1.6)),
    oval("ink", 50, 19.5, 1.6, 2.2),
    line("#3d8a4a", "M81 62q4-14 2-28", 1.5),
    shape("#3d8a4a", "M83 50q0-8 7-9 1 7-7 9m0-4q-7-1-7-7 6 0 7 7"),
    [
      [83, 23],
      [78, 27],
      [88, 27],
      [80, 32.5],
      [86, 32.5],
    ].map(([x, y]) => oval("#e2677c", x, y, 3.7)),
    oval("gold", 83, 28.5, 2.8),
    oval("skin", 81, 61, 3.6, 3.2),
  ],
  J: ({ hair }) => [
    robe(),
    shape("gold", "M43 52h14l-2 18H45z"),
    line(OUTLINE, "M47 57l6 3-6 3 6 3", 0.7),
    both(shape(hair, "M50 24H39q-4 9-3 17-2 5 7 5z")),
    box("skin", 46, 42, 8, 9, 2),
    both(shape(WHITE, "M45 47l5.2 4-6 6-8-7z")),
    oval("skin", 50, 35, 10, 11.5),
    shape(hair, "M39.5 32l1-8h19l1 8q-4-1-6-4-7 4-15 4"),
    features(35),
    line("#a8323a", "M47 42q3 2.2 6 0", 1.1),
    shape("gold", "M55 21q1-12 19-12-3 12-19 12"),
    line("#a87412", "M56 20q6-7 14-9", 0.7),
    shape("ink", "M38 27q-9-7 2-11 13-4 22 3 5 4 0 7z"),
    line("#e0a82e", "M39 26.5q11-3 22-1", 2),
    box("#8a5a33", 82, 20, 2.4, 48, 1),
    shape("#aeb8c4", "M83.2 9l3 11h-6zM84 24q4 0 6-3 3 7 0 14-2-4-6-4zm-2 1-6 2.5 6 2.5z"),
    oval("skin", 82.5, 60, 4, 3.5),
  ],
};

/** A figure that reads the same from either side of the table. @param {string} rank @param {string} suit */
export const court = (rank, suit) => [
  shape("ground", "M27 6h63a4 4 0 0 1 4 4v78H73v46H10a4 4 0 0 1-4-4V52h21z"),
  twice("rotate(180 50 70)", HALVES[rank](FAMILIES[suit]).flat()),
  box("gold", 16, 67.5, 68, 5, 2.5),
  oval("gold", 50, 70, 8),
  oval(WHITE, 50, 70, 6.6),
];

export const jester = () => [
  both(
    line("#2f8f83", "M44 96l-7 14 5 14", 6),
    shape("ink", "M46 122v7H33q-7-1-6-9 4 5 11 2z"),
    oval("gold", 27, 119, 2.3),
  ),
  both(line("#2f8f83", "M40 69l-12 9-9-11", 6), oval("skin", 18, 64.5, 3.8)),
  shape("ink", "M38 64h24l5 38-9-5-8 7-8-7-9 5z"),
  shape("#2f8f83", "M50 64h12l5 38-9-5-8 7z"),
  box("gold", 35, 87, 30, 3.5, 1),
  both(shape("gold", "M50.2 58 33 65l8 3-1 8 7-4 3.2 7z")),
  oval("skin", 50, 49, 11, 12),
  features(48),
  shape("#a8323a", "M44.5 54.5h11q-5.5 7.5-11 0"),
  both(shape("ink", "M38.5 44q0-10-8-6 2-14 19.7-3v7z"), oval("gold", 30, 40, 2.6)),
  shape("#2f8f83", "M43 39q-1-19 15-22-5 8-1 22z"),
  oval("gold", 59, 16.5, 2.6),
  line("#e0a82e", "M39 42.5q11-4 22 0", 3),
  oval("#d23b45", 83, 52, 4),
  oval("gold", 84, 35, 4),
  oval("#2f8f83", 75, 20, 4),
];
