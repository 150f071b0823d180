// The discard pile, spread so that every index shows. It reads like text, from the oldest card to the top one.

import { t } from "../../i18n/words.js";
import { tablePart } from "../../table/index.js";
import { cardElement } from "../../ui/cards.js";
import { button, spokenAs } from "../../ui/controls.js";
import { classes, h } from "../../ui/dom.js";
import words from "./en.js";

/** @import {Card, View} from "../../net/wire.js" */

/** From so many cards on, the rows are cut down to their indices. */
const LONG = 9;
const VERY_LONG = 31;

/** @param {View} view @param {Card | undefined} card none in an empty pile @param {number} depth @param {number} place from the bottom */
function spreadCard(view, card, depth, place) {
  const { onclick, target, hinted, busy, coming, marked } = tablePart(view).pile(view, "discard", depth);
  const name = card ? words.inPile(t.card(card), depth) : words.emptyPile;
  const picture = card ? cardElement(card) : h("span", { class: "card gap" });
  return button(spokenAs(marked ? `${name}, ${words.layable}` : name, picture, card), onclick, {
    class: classes("piled", { target, hinted, coming, marked }),
    key: place,
    "data-depth": depth,
    "aria-busy": busy,
    "aria-pressed": coming,
  });
}

/** @param {View} view */
export function spreadPile(view) {
  const cards = view.discard.cards?.length ? [...view.discard.cards].reverse() : [undefined];
  const { target } = tablePart(view).pile(view, "discard", 1);
  const length = { long: cards.length >= LONG, "very-long": cards.length >= VERY_LONG };
  return h(
    "div",
    {
      id: "discard",
      key: "discard",
      class: classes("spread-pile", { target, ...length }),
      role: "group",
      "aria-label": words.pile(view.discard.count),
    },
    cards.map((card, place) => spreadCard(view, card, cards.length - place, place)),
  );
}
