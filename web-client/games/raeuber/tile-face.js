// Draws a numbered tile. The start page shows it too, so it needs no stylesheet.

import { allSwitches } from "../../net/config.js";
import { h } from "../../ui/dom.js";
import { numberOf } from "./numbers.js";

/** @import {Card, Rules} from "../../net/wire.js" */

/** Each suit's colour, and its sign about the origin. @type {Record<string, [string, string]>} */
const INKS = {
  C: ["#1d2630", "M-5-5H5V5H-5z"],
  D: ["#b85c00", "M0-6.5 7 5.5H-7z"],
  H: ["#c4142d", "M-6 0a6 6 0 1 0 12 0A6 6 0 0 0-6 0"],
  S: ["#1558c4", "M0-7 7 0 0 7-7 0z"],
  K: ["#6a309c", "M0-16l4.6 10.4L16-4.3 7.5 3.4l2.4 11.2L0 8.8l-9.9 5.8 2.4-11.2L-16-4.3l11.4-1.3z"],
};

/** @param {Rules} rules */
export const hasTiles = (rules) => allSwitches(rules).pieces === "tiles";

/** @param {string} suit @param {number} y */
const sign = (suit, y) => h("path", { d: INKS[suit][1], fill: INKS[suit][0], transform: `translate(25 ${y})` });

/** @param {Card} card @param {number} y @param {number} size @param {string} [suit] */
const numeral = (card, y, size, suit = card[1]) =>
  h("text", { x: 25, y, "font-size": size, "letter-spacing": -1.5, "--suit": INKS[suit][0] }, numberOf(card));

/** 50 by 70. @param {Card} card @param {Card[]} standsFor */
export function face(card, [meant, other]) {
  const marks =
    card === "JK"
      ? [sign("K", 24), meant && numeral(meant, 60, 22, other ? "K" : meant[1])]
      : [numeral(card, 36, 35), sign(card[1], 51)];
  return h(
    "svg",
    {
      class: "tile-face",
      viewBox: "0 0 50 70",
      preserveAspectRatio: "none",
      style: { width: "100%", height: "100%" },
      "aria-hidden": true,
    },
    h("rect", { width: 50, height: 70, rx: 5.5, fill: "#e6c26a26" }),
    h("path", { d: "M0 64q1 2 5 2h40q4 0 5-2c0 4-2 6-6 6H6c-4 0-6-2-6-6", fill: "#8a6a2a55" }),
    marks,
  );
}

const PICTURED = { name: "tiles", face };

/** @param {Rules} rules */
export const pictureLook = (rules) => (hasTiles(rules) ? PICTURED : undefined);
