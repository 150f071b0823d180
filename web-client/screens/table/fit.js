// Makes the cards on the table as large as the room for them allows, and says how many melds are out of sight.

import { gameOf } from "../../games/registry.js";
import { wordsOf } from "../../i18n/words.js";
/** @import {View} from "../../net/wire.js" */
import { current, players } from "../../store/state.js";
import { h, once, set } from "../../ui/dom.js";
import { arrangement, isRound } from "./arrangement.js";

/** @type {typeof import("./felt.en.js").default} */
const words = wordsOf("screens/table/felt");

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

let fit = ON_A_PHONE[0];
/** Centred lines overflow at the top too, where nothing can measure them or scroll to them. So they are not centred then. */
let crowded = false;
/** What was last measured, and last scrolled to. @type {{area?: Element, view?: View, shape?: string, target?: Element | null}} */
const last = {};

/** The props of `#melds`, as last measured. @param {string} className */
export const fitted = (className) => ({
  class: className,
  "data-density": fit.density,
  "data-crowded": crowded,
  "--card": `${fit.width}px`,
});

/** The parts that scroll when even the smallest cards do not fit. */
const zones = () => /** @type {HTMLElement[]} */ ([...document.getElementsByClassName("zone")]);

/** @param {HTMLElement} zone */
const overflows = (zone) => zone.scrollHeight > zone.clientHeight + 1;

/** Whether a long run has to overlap its own indices. @param {HTMLElement} zone */
const squeezes = (zone) =>
  [...zone.querySelectorAll(".fan")].some((fan) => fan.clientWidth + 2 < fit.width * STEP * fan.childElementCount);

/** @param {HTMLElement} area @param {Fit} next @returns {boolean} whether everything fits then */
function attempt(area, next) {
  fit = next;
  set(area, fitted(area.className));
  return !zones().some((zone) => overflows(zone) || squeezes(zone));
}

/** Each try lays the page out, so the search starts from the size that fitted last. @param {HTMLElement} area @param {number} widest */
function refit(area, widest) {
  const options = (isRound() ? ROUND : ON_A_PHONE).filter(({ width }) => width <= widest);
  let at = Math.max(0, options.indexOf(fit));
  crowded = true;
  if (attempt(area, options[at])) {
    while (at > 0 && attempt(area, options[at - 1])) at--;
    if (fit !== options[at]) attempt(area, options[at]);
  } else {
    while (at < options.length - 1 && !attempt(area, options[at + 1])) at++;
  }
  crowded = zones().some(overflows);
  set(area, fitted(area.className));
}

/** @param {HTMLElement} zone */
function countHidden(zone) {
  const sign = zone.lastElementChild?.firstElementChild;
  if (!(sign instanceof HTMLElement)) return;
  const { top, bottom } = zone.getBoundingClientRect();
  const boxes = overflows(zone) ? [...zone.querySelectorAll(".meld")].map((meld) => meld.getBoundingClientRect()) : [];
  const below = boxes.filter((box) => box.bottom - box.height / 4 > bottom).length;
  const above = boxes.filter((box) => box.top + box.height / 4 < top).length;
  const text = below ? `↓ ${words.more(below)}` : above ? `↑ ${words.more(above)}` : null;
  set(sign, { "data-text": text, "data-way": text && (below ? 1 : -1) });
}

/** @param {Event} event */
function scrollOn({ currentTarget }) {
  const sign = /** @type {HTMLElement} */ (currentTarget);
  const zone = sign.closest(".zone");
  zone?.scrollBy(0, Number(sign.dataset.way) * zone.clientHeight * 0.8);
}

/** The last child of a zone. The keyboard needs none, since focus scrolls. */
export const moreSign = () => once("more", { class: "more", "aria-hidden": true }, () => h("b", { onclick: scrollOn }));

addEventListener(
  "scroll",
  ({ target }) => target instanceof HTMLElement && target.matches(".zone") && countHidden(target),
  true,
);

/** Refits the cards if the room for them, or what lies there, has changed. This lays the page out. */
function measure() {
  const area = document.getElementById("melds");
  if (!area) return;
  const piles = /** @type {HTMLElement} */ (document.querySelector(".piles"));
  const widest = /** @type {HTMLElement} */ (piles.querySelector(".card")).offsetWidth * (isRound() ? 0.92 : 1.2);
  const view = current();
  const laid = view.melds.map(({ owner, cards }) => `${owner}:${cards.length}`);
  // Without melds on the table, it is the hands that lie there.
  const held = gameOf(view).felt.inFront && [view.status, players(view).map(({ cards }) => cards)];
  const shape = [arrangement(), area.offsetWidth, area.offsetHeight, piles.offsetHeight, widest, laid, held].join();
  if (shape !== last.shape) refit(area, Math.max(widest, 48));
  last.shape = shape;
  for (const zone of zones()) countHidden(zone);
}

const resizes = new ResizeObserver(measure);

/** Scrolls to the first meld that is marked, when that is a new one. @param {HTMLElement} area */
function revealTarget(area) {
  const target = area.querySelector(".meld.target, .meld.hinted");
  const zone = target !== last.target && target?.closest(".zone");
  if (zone instanceof HTMLElement && overflows(zone)) target?.scrollIntoView({ block: "nearest" });
  last.target = target;
}

/** Runs after every drawing, but measures only a new view: the browser says when the room for the melds changes. */
export function fitMelds() {
  const area = document.getElementById("melds");
  if (!area) return;
  if (area !== last.area || current() !== last.view) {
    Object.assign(last, { area, view: current() });
    measure();
    resizes.disconnect();
    for (const part of [area, ...document.getElementsByClassName("piles")]) resizes.observe(part);
  }
  if (crowded) revealTarget(area);
}
