// The contract as outlines of cards, which fill as the player selects or groups.

import { useRef } from "preact/hooks";
import { cardElement, meldName } from "../../ui/cards.js";
import { spokenAs } from "../../ui/controls.js";
import { classes, h } from "../../ui/dom.js";
import { inWords } from "./contracts.js";
import words from "./en.js";
import { chosen, emptySlots, factsOf, nearness } from "./opening.js";

/** @import {Slot} from "./opening.js" */
/** @import {View} from "../../net/wire.js" */

/** @param {Slot} slot @param {number} size its fewest cards */
function outline({ kind, cards, short }, size) {
  const held = cards.filter((card) => card !== null);
  const progress = short ? held.length > 0 && words.short(short) : words.complete;
  const spoken = [words.outline(kind, size), progress, held.length > 0 && meldName({ cards: held })].filter(Boolean);
  const places = cards.map((card) => (card ? cardElement(card) : h("span", { class: "card vacant" })));
  const picture = [
    h("span", { class: "places-in-meld", "--covered": cards.length - 1 }, places),
    h("b", {}, words.outline(kind, size)),
    h("small", {}, progress || words.means[kind]),
  ];
  return h("li", { class: classes("outline", { full: !short }) }, spokenAs(spoken.join(": "), picture, kind));
}

/** @param {{view: View}} props */
export function Outlines({ view }) {
  const { contract, outlines, whole_hand } = factsOf(view);
  // While the server's answer is on its way, the last one stays.
  const slots = useRef(emptySlots(view));
  const near = nearness()?.slots;
  if (near?.length) slots.current = near;
  else if (!chosen(view).length) slots.current = emptySlots(view);
  return h(
    "div",
    { class: "contract task", "--outlines": outlines.length },
    h("p", {}, words.contract(inWords(contract), whole_hand)),
    h(
      "ul",
      {},
      outlines.map(({ size }, at) => outline(slots.current[at], size)),
    ),
  );
}
