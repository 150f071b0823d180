// The kings, queens, jacks and the joker. Each is a few layers of one colour, since every element costs a phone time.
// The nose is at x = 0, the card's edges at -69 and 31, and its foot at y = 140. The colours are classes in cards.css.

/** @typedef {[colour: string, outline: string]} Layer */

/** @param {number} x @param {number} y @param {number} rx @param {number} [ry] */
const dot = (x, y, rx, ry = rx) => `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0 ${rx} ${ry} 0 1 0 ${-2 * rx} 0`;

/** On both sides of the nose. @type {typeof dot} */
const pair = (x, y, rx, ry) => dot(-x, y, rx, ry) + dot(x, y, rx, ry);

/** It leaves the corner to the index. @type {Layer} */
const FRAME = ["ground", "M-17 5h37q6 0 6 6v118q0 6-6 6h-78q-6 0-6-6V94q0-6 6-6h29q6 0 6-6V11q0-6 6-6z"];
/** @type {Layer} */
const ROBE = ["ink", "M-39 135c0-30 5-51 28-56h22q10 2 15 8v42q0 6-6 6z"];
const SLEEVE = "M-39 135l-6-6 3-11 5 2q2-18 8-28l7 43z";
const HEAD = `${dot(0, 57, 14, 16)}M-6 68v14H6V68z`;
const EYES = `${pair(6, 56, 1.8, 2.1)}M-10 52q3.5-3 7-.5-3.5-1-7 .5M10 52q-3.5-3-7-.5 3.5-1 7 .5`;
/** @type {Layer} */
const CHEEKS = ["blush", `${pair(8.5, 62.5, 3.2, 2.3)}M0 56l-2.4 7h4z`];
const HAND = dot(-46, 122, 5.5, 5);

/** @type {Record<string, Layer[]>} */
export const FIGURES = {
  K: [
    FRAME,
    ROBE,
    ["trim", `${SLEEVE}M-6 100H6v35H-6z`],
    ["white", "M-26 87l14-9h24l14 9q0 17-18 25v23H5v-24H-5v24h-4v-23q-17-8-17-25"],
    ["skin", HEAD + HAND],
    ["beard", "M-16 44h3q-1 16 4 21l9-2.5L9 65q5-5 4-21h3q7 16 3 25Q15 88 0 98q-15-10-19-29-4-9 3-25"],
    CHEEKS,
    ["ink", dot(0, 33, 13, 11)],
    ["white", "M-4 70h8q-4 4.5-8 0"],
    [
      "gold",
      `M-16 47l-4-21 11 9 9-16 9 16 11-9-4 21q-16-4-32 0${pair(19.5, 24, 2.6)}${dot(0, 16, 3)}${dot(-47, 111, 9)}M-48.5 103v-4h-3v-3h3v-3h3v3h3v3h-3v4zM0 113l4 6-4 6-4-6z`,
    ],
    ["trim", `${pair(10, 41.5, 1.8)}${dot(0, 38, 2.6, 3.4)}M-56 110h18v2.5h-18z`],
    ["dark", `${EYES}${pair(17, 90, 1.2, 2)}${pair(11, 99, 1.2, 2)}`],
  ],
  Q: [
    FRAME,
    ["hair", "M0 35c23 0 16 24 22 40 4 14-10 16-22 16s-26-2-22-16c6-16-1-40 22-40"],
    ROBE,
    ["trim", `${SLEEVE}M-13 100h26L5 135H-5z`],
    ["white", "M-12 78l-10 5q4 23 22 25 18-2 22-25l-10-5z"],
    ["skin", `M0 43q5 7 13.5 10Q15 68 5.5 72v6l8.5 2Q10 98 0 100q-10-2-14-20l8.5-2v-6Q-15 68-13.5 53-5 50 0 43${HAND}`],
    CHEEKS,
    ["green", "M-48 108h2l2 24h-2zM-46 119q-11 0-13-9 10 0 13 9"],
    [
      "rose",
      `M-4.5 66q4.5-1.5 9 0-4.5 6-9 0${dot(-48, 97, 4.5)}${dot(-53, 101, 4.5)}${dot(-43, 101, 4.5)}${dot(-51, 107, 4.5)}${dot(-45, 107, 4.5)}`,
    ],
    [
      "gold",
      `M-14 42l-4-16 10 7 8-14 8 14 10-7-4 16q-14-6-28 0${pair(14.5, 66, 1.8, 2.6)}${pair(8, 83, 1.6)}${pair(4.5, 86.5, 1.6)}${dot(-48, 102.5, 3)}${dot(0, 115, 2)}${dot(0, 123, 2)}`,
    ],
    ["trim", `${pair(18, 24.5, 2.3)}${dot(0, 17, 2.6)}${dot(0, 33, 2.3, 3)}${dot(0, 89.5, 2.4, 3.2)}`],
    ["dark", EYES],
  ],
  J: [
    FRAME,
    ["hair", "M-15 42h30q6 14 5 25 0 6-8 6h-24q-8 0-8-6-1-11 5-25"],
    ROBE,
    ["trim", SLEEVE],
    ["steel", "M-49 119V96l3-6 3 6v23z"],
    ["gold", "M-9 84H9l-2 51H-7zM-56 115h20v3.5h-20zm8 3.5h4V132h-4zM3 36Q3 14 24 10 24 31 3 36"],
    ["skin", `M-14 54q13 0 20-6 3 5 8 6Q15 69 6 72v10H-6V72q-9-3-8-18${HAND}`],
    CHEEKS,
    ["white", "M-7 75l7 7 7-7 12 7-11 10-8-9-8 9-11-10z"],
    ["ink", "M-16 45q-11-10 2-16 19-6 31 4 7 6-1 11zM-4.5 66.5q4.5 2 9 0-4.5 5-9 0"],
    ["trim", "M-16.5 43q16-5 33-1v4q-17-4-33 1z"],
    ["dark", EYES + dot(0, 99, 1.7) + dot(0, 110, 1.7) + dot(0, 121, 1.7)],
  ],
  joker: [
    FRAME,
    ROBE,
    ["green", `${SLEEVE}M0 80h11q10 2 15 8v41q0 6-6 6H0zM-9 44Q-11 16 12 12 5 24 9 44z`],
    ["skin", HEAD + HAND],
    CHEEKS,
    ["ink", "M-14 51q0-15-8-11 0-20 22-1 22-19 22 1-8-4-8 11Q0 44-14 51"],
    [
      "gold",
      `M0 77l24 7-11 4 2 13-10-6-5 12-5-12-10 6 2-13-11-4zM-15 48q15-7 30 0v4q-15-7-30 0z${pair(21, 43, 3.2)}${dot(13, 12.5, 3.2)}${dot(-54, 98, 4.5)}${dot(0, 116, 3)}${dot(0, 126, 3)}`,
    ],
    ["rose", `M-7.5 65h15Q0 76-7.5 65${dot(-45, 109, 5)}`],
    ["dark", pair(6, 57, 1.8, 2.1)],
  ],
};
