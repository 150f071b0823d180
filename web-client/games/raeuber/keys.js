// The keyboard on the table, which is one stop for Tab: left and right go from card to card, up and down from meld to meld.

import { decline } from "../../table/index.js";
import { draftOf } from "./draft.js";
import { words } from "./look.js";
import { pick, restFrom } from "./pushing.js";

/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(`#melds ${selector}`)]);

/** Goes round, from the one that has the focus or whose meld has. @param {HTMLElement[]} stops @param {number} way */
function go(stops, way) {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const at = stops.includes(focused)
    ? stops.indexOf(focused)
    : stops.findIndex((stop) => stop.parentElement === focused.parentElement);
  stops.at((at + way) % stops.length)?.focus();
}

export const focusTable = () => all("button")[0]?.focus();

export const nextFitting = () =>
  go(all(all(".target").length ? ".meld.target > :first-child" : ".meld > :first-child"), 1);

export function pickRest() {
  const id = document.activeElement?.getAttribute("data-id") ?? draftOf().picked[0];
  return id === undefined ? decline(words().pickInRun) : pick(restFrom(Number(id)));
}

/** @param {KeyboardEvent} event */
export function onkeydown(event) {
  const across = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const down = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const end = { Home: 0, End: -1 }[event.key];
  if (event.altKey || event.metaKey) return;
  if (across) go(all("button"), across);
  else if (down) go(all(".meld > :first-child"), down);
  else if (end !== undefined) all("button").at(end)?.focus();
  else return;
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && all('[aria-pressed="true"]').length && !document.querySelector("dialog")) pick([]);
});
