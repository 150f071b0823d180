// The keyboard at the table. Tab, Space and Enter reach everything; these keys are the short ways.

import { preferences } from "../../store/saved.js";
import { state, update } from "../../store/state.js";
import { askHint, draw, finish, layDown, tapDiscardPile, undo } from "./moves.js";
import { moveCard, sortHand } from "./order.js";
import { select } from "./selection.js";

/** @param {string} selector @returns {HTMLElement[]} */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
const focusedAmong = (/** @type {Element[]} */ items) => items.indexOf(document.activeElement ?? document.body);

function nextMeld() {
  const melds = all(".meld.target").length ? all(".meld.target") : all(".meld");
  melds[(focusedAmong(melds) + 1) % melds.length]?.focus();
}

/** @type {Record<string, () => unknown>} */
const LETTERS = {
  d: () => draw("stock"),
  p: tapDiscardPile,
  h: () => all("#hand .card")[0]?.focus(),
  m: nextMeld,
  l: layDown,
  x: finish,
  u: undo,
  s: sortHand,
  "?": askHint,
};

/** @param {KeyboardEvent} event */
export function press(event) {
  const target = /** @type {Element} */ (event.target);
  if (target.closest("input, select, dialog, .chat")) return;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const row = all(target.closest("#melds") ? ".meld" : "#hand .card");
  const at = focusedAmong(row);
  const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: row.length - 1 }[event.key];
  const letter = preferences.shortcuts && !event.repeat && LETTERS[event.key.toLowerCase()];
  if (to !== undefined && event.shiftKey && target.closest("#hand")) moveCard(state.hand[at], to);
  else if (to !== undefined) row.at(to % row.length)?.focus();
  else if (event.key === "Escape") {
    select([]);
    update({ discarding: false, hint: null });
  } else if (letter) letter();
  else return;
  event.preventDefault();
}
