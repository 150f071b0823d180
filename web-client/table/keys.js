// The keyboard at the table. Tab, Space and Enter reach everything; these keys are the short ways.

import { preferences } from "../state/saved.js";
import { state, update } from "../state/state.js";
import { askHint } from "./actions.js";
import { moveBeside, nudge, sortHand, toggleGroup } from "./arranging.js";
import { tablePart } from "./games.js";
import words from "./hand.en.js";
import { hurry } from "./hurry.js";
import { groups } from "./order.js";
import { select, toggle } from "./selection.js";

/** @import {View} from "../net/wire.js" */
/** @import {Key} from "./game.js" */

/** @param {string} selector @returns {HTMLElement[]} */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
const focusedAmong = (/** @type {Element[]} */ items) => items.indexOf(document.activeElement ?? document.body);
const focusedCard = () => state.hand[focusedAmong(all("#hand .card"))];

/** Goes round the melds that fit, or else all. */
export function nextMeld() {
  const melds = all(".meld.target").length ? all(".meld.target") : all(".meld");
  melds[(focusedAmong(melds) + 1) % melds.length]?.focus();
}

function selectGroup() {
  const group = groups().find((cards) => cards.includes(focusedCard()));
  if (group) toggle(group);
}

const group = () => (state.selected.length || !focusedCard() ? toggleGroup() : toggleGroup([focusedCard()]));

/** @param {View} [view] @returns {Key[]} */
const letters = (view) => [
  ...tablePart(view).keys(),
  { letter: "h", does: words.keys.hand, press: () => all("#hand .card")[0]?.focus() },
  { letter: "g", does: words.keys.group, press: group },
  { letter: "a", does: words.keys.selectGroup, press: selectGroup },
  { letter: "s", does: words.sort, press: sortHand },
  { letter: "f", does: words.keys.hurry, press: hurry },
  { letter: "?", does: words.hint, press: askHint },
];

/** Each key and what it does, for the menu. @param {View} view */
export const keyRows = (view) => [
  ...words.keys.plain,
  ...letters(view).map(({ letter, does }) => [letter.toUpperCase(), does]),
];

/** @param {string} key */
function moveFocusedCard(key) {
  const { hand } = state;
  const held = focusedCard();
  if (key === "Home") moveBeside([held], hand[0], "before");
  else if (key === "End") moveBeside([held], hand[hand.length - 1], "after");
  else nudge(held, key === "ArrowLeft" ? -1 : 1);
}

/** @param {KeyboardEvent} event */
function press(event) {
  const target = /** @type {Element} */ (event.target);
  if (!document.getElementById("hand") || target.closest("input, select, dialog, .chat")) return;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const row = all(target.closest(".meld") ? ".meld" : target.closest("[data-depth]") ? "[data-depth]" : "#hand .card");
  const at = focusedAmong(row);
  const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: row.length - 1 }[event.key];
  const typed = preferences.shortcuts && !event.repeat && event.key.toLowerCase();
  const key = letters().find(({ letter }) => letter === typed);
  if (to !== undefined && event.shiftKey && focusedCard()) moveFocusedCard(event.key);
  else if (to !== undefined) row.at(to % row.length)?.focus();
  else if (event.key === "Escape") {
    select([]);
    update({ discarding: false, hint: null, depth: 0 });
  } else if (key) key.press();
  else return;
  event.preventDefault();
}

export const followKeys = () => addEventListener("keydown", press);
