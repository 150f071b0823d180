// How the table is arranged on this screen, and who sits where. The stylesheets read the choice from the root element.

import { observers, state, update } from "../state/state.js";

/** @import {View} from "../net/wire.js" */

/** @typedef {"wide" | "tall" | "sideways" | "upright"} Arrangement */

/** The first that fits holds. Upright, two rows of seats at the sides need a taller screen.
 * @type {[Arrangement, MediaQueryList, number][]} with the most seats */
const SCREENS = [
  ["wide", matchMedia("(orientation: landscape) and (min-width: 900px) and (min-height: 560px)"), 6],
  ["tall", matchMedia("(orientation: portrait) and (min-width: 700px) and (min-height: 1060px)"), 6],
  ["tall", matchMedia("(orientation: portrait) and (min-width: 700px) and (min-height: 880px)"), 4],
  ["sideways", matchMedia("(orientation: landscape) and (min-width: 480px)"), 6],
];

export const arrangement = () =>
  SCREENS.find(([, screen, most]) => screen.matches && (state.view?.seats.length ?? 0) <= most)?.[0] ?? "upright";

/** Whether there is room to seat people round the table. On a phone they sit in a row. */
export const isRound = () => ["wide", "tall"].includes(arrangement());

observers.add(() => {
  const root = document.documentElement;
  if (root.dataset.table !== arrangement()) root.dataset.table = arrangement();
  root.classList.toggle("round-table", isRound());
});
for (const [, screen] of SCREENS) screen.addEventListener("change", () => update());

/** The seats in turn order, from one's own. @param {View} view */
export const fromMe = (view) => view.seats.map((_, n) => ((view.you ?? 0) + n) % view.seats.length);

/** @typedef {"bottom" | "left" | "top" | "right"} Side */

/** By the number of seats, the side of each, clockwise from one's own. @type {Record<number, Side[]>} */
const SIDES = {
  2: ["bottom", "top"],
  3: ["bottom", "left", "right"],
  4: ["bottom", "left", "top", "right"],
  5: ["bottom", "left", "left", "right", "right"],
  6: ["bottom", "left", "left", "top", "right", "right"],
};

/** The seats on each side, from the top down. @param {View} view @returns {Record<Side, number[]>} */
export function seating(view) {
  const on = (/** @type {Side} */ side) => fromMe(view).filter((_, n) => SIDES[view.seats.length][n] === side);
  return { bottom: on("bottom"), left: on("left").reverse(), top: on("top"), right: on("right") };
}
