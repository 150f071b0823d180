// Small pictures made of the real cards, with a tick or a cross where they show what is allowed.

import { cardElement, meldElement } from "../../ui/cards.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { CARDS } from "../../ui/look.js";
import words from "./en.js";

/** @import {Look} from "../../ui/look.js" */

/**
 * `cards` reads like "4D JK=5D 6D + 7D": fans with `+`, `→` or `&` between them, and after `=` what a joker stands for.
 * "stock" is a pile face down, and "back" one card.
 * @typedef {{cards: string, ok?: boolean, note?: string, look?: Look}} Picture
 */

/** @param {string} written @param {Look} look */
function fan(written, look) {
  if (written === "stock") return h("span", { class: "picture-stock" }, cardElement(null));
  if (written === "back") return cardElement(null);
  const cards = written.split(" ").map((card) => card.split("="));
  return meldElement(
    { cards: cards.map(([card]) => card), stands_for: cards.flatMap((card) => card.slice(1)) },
    { look },
  );
}

/** @param {Picture} picture */
function figure({ cards, ok, note, look = CARDS }) {
  const parts = cards
    .split(/ ([+→&]) /)
    .map((part, at) => (at % 2 ? part !== "&" && h("span", { class: "picture-sign" }, part) : fan(part, look)));
  const said = { class: "picture-verdict", role: "img", "aria-label": ok ? words.allowed : words.forbidden };
  return h(
    "span",
    { class: "picture", "data-ok": ok === undefined ? null : String(ok) },
    h("span", { class: "picture-cards" }, ok !== undefined && h("span", said, icon(ok ? "check" : "close")), parts),
    note && h("small", {}, note),
  );
}

/** @param {Picture[]} list */
export const pictures = (list) => list.length > 0 && h("div", { class: "pictures" }, list.map(figure));
