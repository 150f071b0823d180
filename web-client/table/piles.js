// The stock and the discard pile.

import { t } from "../i18n/words.js";
import { cardElement } from "../ui/cards.js";
import { button, spokenAs } from "../ui/controls.js";
import { classes, h } from "../ui/dom.js";
import words from "./felt.en.js";
import { gameOf, tablePart } from "./games.js";

/** @import {Card, View} from "../net/wire.js" */

/** @param {View} view @param {"stock" | "discard"} from @param {string} name @param {string} caption
 * @param {Card | null} card on top, or null for a back @param {number} count */
function pile(view, from, name, caption, card, count) {
  const { onclick, target, hinted, busy, offer } = tablePart(view).pile(view, from, 1);
  const picture = [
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
function discardPile(view) {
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
    !felt.stockAlone?.(view) && (felt.spreadPile ?? discardPile)(view),
  );
}
