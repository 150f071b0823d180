// Everyone's face as an element, with its name in words. Its size is the CSS variable --face.

import { h } from "./dom.js";
import { ANIMALS, ROBOTS } from "./face-art.js";
import words from "./faces.en.js";

/** @import {Child} from "./dom.js" */

const FIRST_ROBOT = 100;

/** The faces that a person can have. */
export const FACES = [...Object.keys(ANIMALS).keys()];

/** @param {number} face */
const entry = (face) =>
  face < FIRST_ROBOT ? Object.entries(ANIMALS)[face] : Object.entries(ROBOTS)[face - FIRST_ROBOT];

/** "Fox". @param {number} face */
export const faceName = (face) => words.names[entry(face)?.[0]] ?? "";

/** @type {Map<number, Child>} */
const drawn = new Map();

/** @param {number} face */
function draw(face) {
  const [, [ground, parts]] = entry(face);
  const picture = h("svg", { viewBox: "0 0 64 64" }, h("path", { d: "M0 0h64v64H0z", fill: ground }), ...parts());
  return h("span", { class: "avatar", "aria-hidden": true, "data-face": face }, picture);
}

/** @param {number | null} face null for an empty seat */
export function faceElement(face) {
  if (face === null || !entry(face)) return h("span", { class: "avatar empty", "aria-hidden": true });
  if (!drawn.has(face)) drawn.set(face, draw(face));
  return drawn.get(face);
}

/** Someone's face, or their initial where none is known, as in a record.
 * @param {{face?: number | null, name?: string | null} | null | undefined} who null for an empty seat */
export function avatar(who) {
  if (!who || typeof who.face === "number") return faceElement(who?.face ?? null);
  const initial = who.name?.match(/[\p{L}\p{N}]|\p{Extended_Pictographic}/u)?.[0].toUpperCase();
  return h("span", { class: "avatar initial", "aria-hidden": true }, initial);
}
