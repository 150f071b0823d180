// Makes the cards on the table as large as the room for them allows, and says how many melds are out of sight.

import { useLayoutEffect, useRef } from "preact/hooks";
import { players } from "../state/state.js";
import { h } from "../ui/dom.js";
import { arrangement, isRound } from "./arrangement.js";
import words from "./felt.en.js";
import { gameOf } from "./games.js";

/** @import {View} from "../net/wire.js" */

/** @typedef {{density: string, width: number}} Fit */

/** @param {string} density @param {number[]} widths @returns {Fit[]} */
const steps = (density, widths) => widths.map((width) => ({ density, width }));

const LARGE = [200, 180, 160, 144, 128, 116, 104, 94, 84, 75, 68, 62, 56, 52, 48];

/** From the roomiest: each player's melds by themselves, then all packed together, then cut to their indices. */
const ON_A_PHONE = [
  ...steps("", [...LARGE, 42, 38]),
  ...steps("packed", [42, 38, 35, 32]),
  ...steps("packed strips", [36, 33, 31, 29]),
];
const ROUND = [...steps("", [...LARGE, 44]), ...steps("strips", [48, 44, 40, 36, 33, 31, 29])];

/** A fan of n cards is n times this, plus what is left of one card, wide: see cards.css. */
const STEP = 0.48;

/** The parts that scroll when even the smallest cards do not fit. */
const zones = () => /** @type {HTMLElement[]} */ ([...document.getElementsByClassName("zone")]);

/** @param {HTMLElement} zone */
const overflows = (zone) => zone.scrollHeight > zone.clientHeight + 1;

/** Whether a long run has to overlap its own indices. @param {HTMLElement} zone @param {Fit} fit */
const squeezes = (zone, fit) =>
  [...zone.querySelectorAll(".fan")].some((fan) => fan.clientWidth + 2 < fit.width * STEP * fan.childElementCount);

/** @param {HTMLElement} area @param {Fit} fit @returns {boolean} whether everything fits then */
function tryFit(area, fit) {
  area.dataset.density = fit.density;
  area.style.setProperty("--card", `${fit.width}px`);
  return !zones().some((zone) => overflows(zone) || squeezes(zone, fit));
}

/** Each try lays the page out, so the search starts from the size that fitted last.
 * @param {HTMLElement} area @param {number} widest @param {Fit} last */
function refit(area, widest, last) {
  const options = (isRound() ? ROUND : ON_A_PHONE).filter(({ width }) => width <= widest);
  let at = Math.max(0, options.indexOf(last));
  // Centred lines overflow at the top too, where nothing can measure them or scroll to them. So they are not centred then.
  area.toggleAttribute("data-crowded", true);
  if (tryFit(area, options[at])) {
    while (at > 0 && tryFit(area, options[at - 1])) at--;
    if (at > 0) tryFit(area, options[at]);
  } else {
    while (at < options.length - 1) if (tryFit(area, options[++at])) break;
  }
  area.toggleAttribute("data-crowded", zones().some(overflows));
  return options[at];
}

/** How much of a zone's foot lies behind what one has to collect. @param {Element} zone */
function covered(zone) {
  const task = zone.querySelector(".task");
  return task && getComputedStyle(task).position === "sticky" ? task.clientHeight : 0;
}

/** @param {HTMLElement} zone */
function countHidden(zone) {
  const sign = zone.lastElementChild?.firstElementChild;
  if (!(sign instanceof HTMLElement)) return;
  const { top, height } = zone.getBoundingClientRect();
  const foot = covered(zone);
  const bottom = top + height - foot;
  sign.style.bottom = `${foot}px`;
  const boxes = overflows(zone) ? [...zone.querySelectorAll(".meld")].map((meld) => meld.getBoundingClientRect()) : [];
  const below = boxes.filter((box) => box.bottom - box.height / 4 > bottom).length;
  const above = boxes.filter((box) => box.top + box.height / 4 < top).length;
  const text = below ? `↓ ${words.more(below)}` : above ? `↑ ${words.more(above)}` : null;
  if (text) Object.assign(sign.dataset, { text, way: below ? 1 : -1 });
  else delete sign.dataset.text;
}

/** @param {Event} event */
function scrollOn({ currentTarget }) {
  const sign = /** @type {HTMLElement} */ (currentTarget);
  const zone = sign.closest(".zone");
  zone?.scrollBy(0, Number(sign.dataset.way) * (zone.clientHeight - covered(zone)) * 0.8);
}

/** The last child of a zone. The keyboard needs none, since focus scrolls. */
export const moreSign = () => h("span", { class: "more", "aria-hidden": true }, h("b", { onclick: scrollOn }));

addEventListener(
  "scroll",
  ({ target }) => target instanceof HTMLElement && target.matches(".zone") && countHidden(target),
  true,
);

/** @typedef {{fit: Fit, shape?: string, target?: Element | null}} Last what was last measured, and scrolled to */

/** Refits the cards if the room for them, or what lies there, has changed. This lays the page out.
 * @param {HTMLElement} area @param {View} view @param {Last} last */
function measure(area, view, last) {
  const piles = /** @type {HTMLElement} */ (document.querySelector(".piles"));
  const widest = /** @type {HTMLElement} */ (piles.querySelector(".card")).offsetWidth * (isRound() ? 0.92 : 1.2);
  const laid = view.melds.map(({ owner, cards }) => `${owner}:${cards.length}`);
  // Without melds on the table, it is the hands that lie there.
  const held = gameOf(view).felt.inFront && [view.status, players(view).map(({ cards }) => cards)];
  const shape = [arrangement(), area.offsetWidth, area.offsetHeight, piles.offsetHeight, widest, laid, held].join();
  if (shape !== last.shape && !gameOf(view).felt.middle) last.fit = refit(area, Math.max(widest, 48), last.fit);
  last.shape = shape;
  for (const zone of zones()) countHidden(zone);
}

/** Measures only a new view: the browser says when the room for the melds changes. @param {View} view */
export function useFit(view) {
  const last = useRef(/** @type {Last} */ ({ fit: ON_A_PHONE[0] })).current;
  useLayoutEffect(() => {
    const area = /** @type {HTMLElement} */ (document.getElementById("melds"));
    measure(area, view, last);
    const resizes = new ResizeObserver(() => measure(area, view, last));
    for (const part of [area, ...document.getElementsByClassName("piles")]) resizes.observe(part);
    return () => resizes.disconnect();
  }, [view, arrangement()]);
  // Scrolls to the first meld that is marked, when that is a new one.
  useLayoutEffect(() => {
    const area = document.getElementById("melds");
    const target = area?.hasAttribute("data-crowded") ? area.querySelector(".meld.target, .meld.hinted") : null;
    const zone = target !== last.target && target?.closest(".zone");
    if (zone instanceof HTMLElement && overflows(zone)) target?.scrollIntoView({ block: "nearest" });
    last.target = target;
  });
}
