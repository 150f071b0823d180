// The stock and the discard pile.

import { gameOf } from "../../games/registry.js";
import { t, wordsOf } from "../../i18n/words.js";
/** @import {Card, View} from "../../net/wire.js" */
import { cardElement } from "../../ui/cards.js";
import { classes } from "../../ui/classes.js";
import { button, spokenAs } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { pileProps } from "./targets.js";

/** @type {typeof import("./felt.en.js").default} */
const words = wordsOf("screens/table/felt");

/** @param {View} view @param {"stock" | "discard"} from @param {string} name @param {string} caption
 * @param {Card | null} card on top, or null for a back @param {number} count */
function pile(view, from, name, caption, card, count) {
  const { onclick, target, hinted, busy, offer } = pileProps(view, from);
  const picture = () => [
    count ? cardElement(card) : h("span", { class: "card gap" }),
    h("span", { class: offer ? "caption offer" : "caption" }, offer || caption),
  ];
  const spoken = offer ? `${offer}: ${name}` : name;
  return button(spokenAs(spoken, picture), onclick, {
    id: from,
    key: from,
    class: classes("pile", { target, hinted, thick: count > 2 }),
    "aria-busy": busy,
  });
}

/** @param {View} view */
export function discardPile(view) {
  const { top, count } = view.discard;
  const name = `${words.discardPile}, ${top ? t.card(top) : words.empty}`;
  return pile(view, "discard", name, words.discardPile, top, count);
}

/** @param {View} view */
export function piles(view) {
  const { felt } = gameOf(view);
  const name = `${words.stock}, ${t.cards(view.stock)}`;
  return h(
    "div",
    { class: classes("piles", { spread: felt.spreadPile, grand: felt.inFront }), key: "piles" },
    pile(view, "stock", name, `${words.stock} ${view.stock}`, null, view.stock),
    (felt.spreadPile ?? discardPile)(view),
  );
}

/** All that can change about the piles between two views, as text. @param {View} view */
export function pileMarks(view) {
  const depths = Array.from({ length: view.discard.cards?.length || 1 }, (_, above) => above + 1);
  return JSON.stringify([pileProps(view, "stock"), depths.map((depth) => pileProps(view, "discard", depth))]);
}
