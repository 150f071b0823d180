// Draws the faces, 64 by 64: animals for people, robots for bots. Each differs in outline, not only in colour.

import { box, line, oval, shape, twice } from "./shapes.js";

/** @import {Child} from "./dom.js" */

const INK = "#2b2327";
const WHITE = "#fffaf0";
const PINK = "#f29aa3";

/** Left-hand parts, with their mirror image. @param {Child[]} parts */
const both = (...parts) => twice("matrix(-1 0 0 1 64 0)", parts);

/** @param {number} x @param {number} y @param {number} [size] */
const eyes = (x, y, size = 2.7) => both(oval(INK, x, y, size), oval("#fff", x + 0.7, y - 0.9, size / 3));

/** @param {number} x @param {number} y */
const cheeks = (x, y) => both(oval("#f0707a70", x, y, 3.6, 2.5));

/** @param {number} y @param {number} [half] half its width @param {string} [colour] */
const smile = (y, half = 4, colour = INK) => line(colour, `M${32 - half} ${y}q${half} ${half} ${half * 2} 0`);

/** A nose over a mouth of two bows. @param {number} y @param {string} [colour] */
const snout = (y, colour = INK) =>
  both(line(INK, `M32 ${y + 2}v1.5q-2 4-5.5 1.5`, 1.5), shape(colour, `M32.2 ${y - 2}H29q-2.5 1.5 3.2 5z`));

/** The colour behind each face, and its parts. @typedef {[ground: string, draw: () => Child[]]} Drawing */

/** A face's number is its place here, and is stored in rooms: add at the end. @type {Record<string, Drawing>} */
export const ANIMALS = {
  fox: [
    "#bfe3d0",
    () => [
      both(shape("#e8722a", "M11 32 11 7l19 13z"), shape("#5a2c1c", "M15 24V14l8 6z")),
      shape("#e8722a", "M5 38q5-21 27-21t27 21L32 57z"),
      both(shape(WHITE, "M5 38q19-5 27.2 14v6Q15 53 5 38")),
      eyes(22, 34),
      oval(INK, 32, 52, 4, 3),
    ],
  ],
  owl: [
    "#3f4f8f",
    () => [
      shape("#a9754a", "M10 9l12 7q10-3 20 0l12-7q3 30-2 55H12Q7 39 10 9"),
      oval("#e9cfa4", 32, 62, 15, 14),
      both(oval(WHITE, 22, 31, 10.5), oval("#f6b93b", 22.5, 31, 6.5)),
      eyes(22.5, 31, 4.2),
      shape("#f08a24", "M32 35l4 4-4 8-4-8z"),
      line("#a9754a", "M25 54l3 2 4-2 4 2 3-2"),
    ],
  ],
  bear: [
    "#f7d774",
    () => [
      both(oval("#8a5632", 15, 18, 8), oval("#d9a877", 15, 18, 4)),
      oval("#8a5632", 32, 37, 22, 21),
      oval("#e8c69b", 32, 44, 11, 9.5),
      eyes(22, 33),
      snout(41),
    ],
  ],
  cat: [
    "#f6b9c6",
    () => [
      both(shape("#4b505e", "M10 32 12 8l17 11z"), shape(PINK, "M15 23l.7-8.5L23 19z")),
      oval("#4b505e", 32, 37, 23, 19),
      shape(WHITE, "M32 33q3 7 10 11 0 12-10 12T22 44q7-4 10-11"),
      both(oval("#c9e765", 21.5, 34, 5, 4.5), oval(INK, 22, 34, 1.7, 3.8), line(WHITE, "M19 43 7 41m12 6L8 49", 1.2)),
      snout(43, "#e56b80"),
    ],
  ],
  dog: [
    "#7fc4ea",
    () => [
      oval("#f4e3c3", 32, 35, 19, 21),
      oval("#c98b4b", 40, 30, 7, 8),
      both(shape("#7a4526", "M22 14Q7 12 4 36q1 10 8 6 6-12 10-28")),
      eyes(24, 31),
      box("#e9606f", 28.5, 46, 7, 10, 3.5),
      snout(41),
    ],
  ],
  frog: [
    "#fbe9a7",
    () => [
      both(oval("#58ad4b", 19, 21, 10)),
      oval("#58ad4b", 32, 39, 26, 18),
      both(oval(WHITE, 19, 21, 6.5), oval(INK, 29, 34, 0.9)),
      eyes(19.5, 21, 3.5),
      line(INK, "M17 40q15 14 30 0", 2.2),
      cheeks(13, 43),
    ],
  ],
  panda: [
    "#8fce7a",
    () => [
      both(oval(INK, 14, 18, 8)),
      oval(WHITE, 32, 36, 23, 21),
      both(shape(INK, "M26 27q5 5-1 12-7 5-10-1-1-10 11-11"), oval("#fff", 23, 33, 2)),
      snout(44),
    ],
  ],
  pig: [
    "#5fb7b0",
    () => [
      both(shape("#e9808f", "M10 28Q6 16 11 10q12 1 16 9z")),
      oval("#f9b8bd", 32, 37, 22, 20),
      oval("#e9808f", 32, 41, 9.5, 7),
      both(oval("#8c3b4a", 28.5, 41, 1.6, 2.5)),
      eyes(21, 32),
      smile(50.5, 3),
    ],
  ],
  rabbit: [
    "#a98be0",
    () => [
      both(oval(WHITE, 23, 18, 6.5, 16), oval(PINK, 23, 18, 3, 11)),
      oval(WHITE, 32, 44, 19, 16),
      eyes(24, 41),
      cheeks(19, 47),
      snout(46, "#e56b80"),
      line(INK, "M29.5 52v4h5v-4", 1.2),
    ],
  ],
  lion: [
    "#2f8f83",
    () => [
      both(
        ...[
          [32, 13],
          [20, 16],
          [13, 26],
          [12, 38],
          [19, 49],
          [32, 53],
        ].map(([x, y]) => oval("#b5541f", x, y, 9)),
      ),
      both(oval("#f5bd4f", 19, 21, 4.5)),
      oval("#f5bd4f", 32, 34, 17, 17.5),
      oval("#fdebc2", 32, 42, 9, 7),
      eyes(25, 31, 2.4),
      snout(39, "#7a3418"),
    ],
  ],
  penguin: [
    "#bfe6f7",
    () => [
      shape("#27324a", "M9 64V35a23 25 0 0 1 46 0v29z"),
      both(shape(WHITE, "M32.2 29Q27 17 19 23q-8 9-1 22-3 9-2 19h16.2z")),
      eyes(24, 33),
      cheeks(20, 40),
      shape("#f59a23", "M25 39q7-5 14 0l-7 7z"),
      box("#dd4444", 9, 50, 46, 7, 3),
    ],
  ],
  mouse: [
    "#f4a259",
    () => [
      both(oval("#b9bcc6", 15, 21, 12), oval("#f7c3c8", 15, 21, 7.5)),
      shape("#b9bcc6", "M15 38a17 16 0 0 1 34 0q-2 12-17 19-15-7-17-19"),
      eyes(25, 39),
      both(line(INK, "M25 49l-11-1m12 4-9 4", 1)),
      oval("#d9536a", 32, 52, 3.5, 3),
    ],
  ],
  koala: [
    "#d7ebb0",
    () => [
      both(oval("#8792a0", 12, 25, 11), oval("#eceff2", 12, 26, 6.5)),
      oval("#9da8b5", 32, 37, 20, 19),
      oval("#353540", 32, 39, 5.5, 8),
      eyes(21, 35, 2.4),
      cheeks(19, 43),
      smile(49.5, 3),
    ],
  ],
  tiger: [
    "#27613f",
    () => [
      both(oval("#f39323", 15, 18, 7), oval(WHITE, 15, 18, 3.5)),
      oval("#f39323", 32, 36, 23, 21),
      both(oval(WHITE, 26, 46, 9, 8), shape(INK, "M9 32l10 4-10 2zm1 9 8 1-6 4zM32.2 17l-9 2 9 3zm0 6.5-6 1.5 6 2.5z")),
      eyes(23, 32),
      snout(42, "#c9485b"),
    ],
  ],
  monkey: [
    "#e9605a",
    () => [
      both(oval("#6b4029", 10, 35, 7.5), oval("#f3cfa3", 10, 35, 4)),
      oval("#6b4029", 32, 34, 20, 22),
      both(oval("#f3cfa3", 25, 31, 8.5)),
      oval("#f3cfa3", 32, 43, 14, 10.5),
      eyes(25, 31),
      both(oval(INK, 30, 39, 1)),
      smile(43.5, 7),
      line("#6b4029", "M32 14q-1-5 4-7", 3),
    ],
  ],
  cow: [
    "#5b9be0",
    () => [
      both(shape("#f5d98b", "M19 21q-7-5-4-14 3 7 11 8z"), oval("#3b3238", 10, 26, 8, 4.5)),
      box(WHITE, 15, 14, 34, 38, 15),
      shape("#3b3238", "M34 14q14 0 15 16-8 1-12-5t-3-11"),
      oval("#f7b1b4", 32, 47, 18, 11),
      both(oval("#a04b58", 25, 45, 2, 2.6)),
      eyes(24, 31),
      smile(50.5),
    ],
  ],
  sheep: [
    "#d9689b",
    () => [
      both(
        ...[
          [32, 15],
          [21, 18],
          [14, 28],
          [14, 40],
          [21, 50],
          [32, 53],
        ].map(([x, y]) => oval(WHITE, x, y, 9)),
      ),
      both(oval("#5d4c4c", 14, 33, 8, 3.8)),
      oval("#5d4c4c", 32, 37, 14, 16),
      both(oval(WHITE, 26, 22, 6), oval(WHITE, 26, 35, 3.8)),
      eyes(26.3, 35, 2.3),
      line(WHITE, "M29 43l3 2 3-2m-3 2v3", 1.5),
    ],
  ],
  chick: [
    "#6e7fdc",
    () => [
      line("#fdd63f", "M32 18V8m0 10-6-8m6 8 6-8", 3.5),
      oval("#fdd63f", 32, 37, 21),
      eyes(23, 32),
      cheeks(18, 39),
      shape("#ee7b22", "M32 33l6 4.5-6 5.5-6-5.5z"),
      shape(WHITE, "M8 45l9 7 7-6 8 7 8-7 7 6 9-7q0 21-24 21T8 45"),
    ],
  ],
  elephant: [
    "#fbd3a6",
    () => [
      both(oval("#7c94b8", 13, 31, 12, 16), oval("#e9b4c0", 13, 31, 7, 11)),
      oval("#98aed0", 32, 30, 16, 18),
      both(line(WHITE, "M24 43q-1 5-4 7", 3)),
      line("#98aed0", "M32 38v12q1 9 10 5", 9),
      eyes(24.5, 29, 2.4),
      line("#6a80a5", "M29.5 39h5m-5 4h5", 1.2),
    ],
  ],
  hedgehog: [
    "#c6dc5a",
    () => [
      both(shape("#5c3d2b", "M32.2 4 27 12l-8-5-1 9-9-1 3 9-8 3 6 6-6 7 8 2-2 9 22.2 4z")),
      both(shape("#f3d7ac", "M32.2 30Q26 20 18 27q-9 19 14.2 30z")),
      eyes(24.5, 37),
      cheeks(21, 44),
      oval(INK, 32, 46, 3.8, 3),
      smile(50.5, 3),
    ],
  ],
  raccoon: [
    "#8c4a86",
    () => [
      both(shape("#d9dbe0", "M11 29Q8 14 13 10q10 2 15 10z"), shape(INK, "M15 23V15l7 5z")),
      shape("#a3a7b3", "M5 40q5-23 27-23t27 23Q48 56 32 56T5 40"),
      both(oval(WHITE, 21, 34, 11, 9), shape(INK, "M30 33q-13-8-21 7 12 8 21-7"), oval("#fff", 22, 35.5, 2.2)),
      oval(WHITE, 32, 47, 9, 8),
      snout(44),
    ],
  ],
  octopus: [
    "#153f63",
    () => [
      both(line("#f2766b", "M20 39q-3 11-12 6M27 42q0 14-9 12", 6.5)),
      line("#f2766b", "M32 42v15", 6),
      oval("#f2766b", 32, 27, 19, 19),
      both(oval(WHITE, 24, 29, 5)),
      eyes(24.5, 29.5),
      smile(37),
      oval("#fab3a8", 25, 15, 3, 2),
      oval("#fab3a8", 33, 13, 1.6),
    ],
  ],
  ladybird: [
    "#e9f5dc",
    () => [
      both(line(INK, "M26 18q-1-7-7-8"), oval(INK, 18, 10, 2.5)),
      oval("#dc3232", 32, 47, 27, 23),
      line(INK, "M32 40v24"),
      both(oval(INK, 14, 44, 4), oval(INK, 23, 54, 4.2)),
      oval(INK, 32, 29, 16, 14),
      both(oval(WHITE, 25.5, 27, 4.5)),
      eyes(26, 27.5, 2.4),
      smile(35, 4, WHITE),
    ],
  ],
  deer: [
    "#f9e3e0",
    () => [
      both(
        line("#6b4029", "M25 22Q18 15 19 6m2 10-8-3m7-1 5-5", 2.8),
        shape("#b9713a", "M21 27Q11 19 4 24q4 11 16 10z"),
      ),
      shape("#cf8a4d", "M16 34a16 15 0 0 1 32 0q-2 23-16 24-14-1-16-24"),
      oval("#fbebd3", 32, 50, 8.5, 8),
      both(oval(WHITE, 28, 25, 1.4)),
      oval(WHITE, 32, 28, 1.4),
      eyes(24, 36, 3),
      snout(48),
    ],
  ],
};

const STEEL = "#4a5a75";

/** In the order of their numbers, from 100. @type {Record<string, Drawing>} */
export const ROBOTS = {
  pixel: [
    STEEL,
    () => [
      line("#c8d1dc", "M32 17 25 8m7 9 7-9"),
      box("#f06fa4", 11, 16, 42, 36, 5),
      box("#20182b", 16, 21, 32, 26, 2),
      both(shape("#8ff7d2", "M21 26h6v6h-6zm0 11h4v3h7.2v4H25v-3h-4z")),
    ],
  ],
  robo: [
    STEEL,
    () => [
      line("#c8d1dc", "M32 18v-7", 2.5),
      oval("#f2544b", 32, 9, 3.5),
      both(box("#f2544b", 7, 29, 8, 13, 3)),
      box("#cfd8e3", 13, 17, 38, 37, 8),
      both(oval("#f9c941", 23.5, 31, 6)),
      eyes(23.5, 31),
      box("#fff", 22, 42, 20, 7, 3),
      line(STEEL, "M27 42v7m5-7v7m5-7v7", 1.3),
    ],
  ],
  chip: [
    STEEL,
    () => [
      both(line("#f2c14e", "M8 23h8M8 32h8M8 41h8M23 8v8M32 8v8M23 48v8M32 48v8", 3.5)),
      box("#4cc27a", 14, 14, 36, 36, 5),
      both(line(INK, "M20 30q4-6 8 0", 2.5)),
      shape(INK, "M24 36h16q-1 8-8 8t-8-8"),
    ],
  ],
  turbo: [
    STEEL,
    () => [
      both(shape("#fbd34d", "M15 41 3 22l14 6z")),
      shape("#f47b2a", "M12 46V34a20 22 0 0 1 40 0v12q-20 18-40 0"),
      shape("#fff", "M34 12l-7 9h5l-2 6 8-10h-5l3-5z"),
      box("#20182b", 16, 28, 32, 11, 5.5),
      both(line("#7fe6ff", "M22 32.5l6 2", 3)),
      line(INK, "M27 46q7 3 11-2", 2),
    ],
  ],
  nano: [
    STEEL,
    () => [
      both(line("#c8d1dc", "M24 21l-5-9"), oval("#d9c2ff", 18, 11, 3)),
      oval("#a886f0", 32, 37, 19),
      oval(WHITE, 32, 33, 9.5),
      oval("#2aa6c9", 32, 33, 6),
      oval(INK, 32, 33, 3.2),
      oval("#fff", 34, 31, 1.5),
      smile(46.5),
    ],
  ],
  bit: [
    STEEL,
    () => [
      line("#c8d1dc", "M32 16l-4-3 8-3-4-3"),
      shape("#58bdf2", "M20 15h24l12 20-12 20H20L8 35z"),
      line("#14283c", "M24 26a4 5.5 0 1 0 .1 0M37 28.5l3.5-2.5v11", 2.8),
      smile(43, 6),
    ],
  ],
};
