// The player arranges the hand: sorts it, groups cards, and moves them. The screen reader is told each new order.

import { t } from "../i18n/words.js";
import { prefer, preferences } from "../state/saved.js";
import { current, state } from "../state/state.js";
import { choose } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { announce } from "../ui/voice.js";
import words from "./hand.en.js";
import { groups, maySortByMelds, reorder } from "./order.js";
import { mention } from "./prompt.js";
import { allIn, beside, withGroup, withLoose } from "./rack.js";
import { select, selectedInOrder } from "./selection.js";

/** @import {Held} from "../state/shapes.js" */

/** @typedef {"suit" | "rank" | "melds"} Sorting */

/** @param {Held[]} cards */
export const namesOf = (cards) => cards.map(({ card }) => t.card(card)).join(", ");

/** The sorting that the button offers. @returns {Sorting} */
export function nextSort() {
  const { mode } = state.rack;
  if (mode === "own") return preferences.sort;
  if (mode === "melds") return "suit";
  return preferences.sort === "suit" ? "rank" : maySortByMelds(current()) ? "melds" : "suit";
}

/** @param {Sorting} by @param {boolean} [keepGroups] */
function sortBy(by, keepGroups) {
  const { rack } = state;
  const melds = by === "melds";
  prefer({ sort: melds ? "suit" : by, byMelds: { ...preferences.byMelds, [current().game]: melds } });
  const mode = melds ? "melds" : "sorted";
  reorder(keepGroups ? { ...rack, mode } : { ...rack, groups: [], loose: allIn(rack), mode });
  mention(`${words.sorted[by]} ${groups().length && !melds ? "" : words.again[nextSort()]}`.trim());
  if (!melds) announce(namesOf(state.hand));
}

/** Groups or an order that the player made are not undone without a question. */
export async function sortHand() {
  const { mode } = state.rack;
  const grouped = groups().length > 0;
  if (mode === "melds" || (mode === "sorted" && !grouped)) return sortBy(nextSort());
  /** @type {Sorting[]} */
  const offered = maySortByMelds(current()) ? ["suit", "rank", "melds"] : ["suit", "rank"];
  const choices = [
    ...offered.map((by) => ({ label: words.sortBy[by], value: () => sortBy(by, by !== "melds") })),
    ...(grouped ? [{ label: words.ungroupAll, value: () => sortBy(preferences.sort) }] : []),
  ];
  const body = [mode === "own" && h("p", {}, words.orderGoes), grouped && h("p", {}, words.groupsStay)];
  const chosen = await choose({ title: words.sort, body, choices });
  if (state.view) chosen?.();
}

/** Whether these cards are just one group, or one card of it. @param {Held[]} cards */
export const isGrouped = (cards) =>
  groups().some((group) => cards.every((held) => group.includes(held)) && [1, group.length].includes(cards.length));

/** @param {Held[]} cards */
export function makeGroup(cards) {
  reorder(withGroup(state.rack, cards));
  announce(words.grouped(namesOf(cards)));
}

/** Makes a group of the cards, or undoes the one that they are. */
export function toggleGroup(cards = selectedInOrder()) {
  if (!cards.length) return mention(words.selectToGroup);
  select([]);
  if (!isGrouped(cards)) return makeGroup(cards);
  reorder(withLoose(state.rack, cards));
  announce(words.ungrouped(namesOf(cards)));
}

/** @param {Held} held */
function tellPlace(held) {
  const group = groups().findIndex((each) => each.includes(held)) + 1;
  announce(words.place(t.card(held.card), state.hand.indexOf(held) + 1, state.hand.length, group));
}

/** @param {Held[]} cards @param {Held} neighbour @param {"before" | "after"} side */
export function moveBeside(cards, neighbour, side) {
  if (cards.includes(neighbour)) return;
  reorder(beside(state.rack, cards, neighbour, side));
  tellPlace(cards[0]);
}

/** @param {Held} a @param {Held} b */
export const together = (a, b) => groups().every((group) => group.includes(a) === group.includes(b));

/** One step to the left or right. Crossing a gap is a step of its own. @param {Held} held @param {-1 | 1} way */
export function nudge(held, way) {
  const neighbour = state.hand[state.hand.indexOf(held) + way];
  const rightwards = way > 0;
  if (neighbour) return moveBeside([held], neighbour, together(held, neighbour) === rightwards ? "after" : "before");
  if (!rightwards || !isGrouped([held])) return;
  reorder(withLoose(state.rack, [held]));
  tellPlace(held);
}
