// Dragging: a card to another place in the hand, onto a meld, the table or the pile; or a pile's card to the hand.

import { current, state } from "../../store/state.js";
import { cardElement } from "../../ui/cards.js";
import { h } from "../../ui/dom.js";
import { discard, draw, layDown, tapCard, tapDiscardPile, tapMeld } from "./moves.js";
import { moveCard } from "./order.js";
import { select } from "./selection.js";

/** A shaky tap moves a few pixels, and is still a tap. */
const SLACK = 12;

// A short drag ends in a click as well, which must not count a second time.
let dragged = false;

addEventListener("pointerdown", () => {
  dragged = false;
});
addEventListener("click", (click) => dragged && click.detail && click.stopPropagation(), true);

/** @param {PointerEvent} down */
export function grab(down) {
  const source = /** @type {Element} */ (down.target).closest("#hand .card, .pile.target");
  if (!(source instanceof HTMLElement) || down.button || !down.isPrimary) return;
  const held = state.hand.find(({ id }) => `${id}` === source.dataset.key);
  const earlier = state.selected;
  const done = new AbortController();
  const { signal } = done;
  /** @type {HTMLElement | undefined} */
  let copy;

  /** @param {PointerEvent} event */
  function move({ x, y }) {
    if (!copy && Math.hypot(x - down.x, y - down.y) < SLACK) return;
    if (!copy) {
      const card = held?.card ?? (source?.id === "discard" ? current().discard.top : null);
      const width = `${source?.querySelector(".card")?.clientWidth ?? source?.clientWidth}px`;
      copy = h("div", { class: "flying dragged", "aria-hidden": true, "--card": width }, cardElement(card));
      document.body.append(copy);
      if (held && !earlier.includes(held)) select([held]);
    }
    copy.style.translate = `calc(${x}px - 50%) calc(${y}px - 70%)`;
  }

  /** @param {PointerEvent} event */
  function drop({ x, y, type }) {
    done.abort();
    if (!copy || !source) return;
    copy.remove();
    dragged = true;
    const under = type === "pointerup" ? document.elementFromPoint(x, y) : null;
    const meld = under?.closest("[data-meld]")?.getAttribute("data-meld");
    if (!held && source.contains(under)) return source.id === "stock" ? draw("stock") : tapDiscardPile();
    if (!held) return under?.closest("#hand") && draw(source.id === "stock" ? "stock" : "discard");
    if (meld) return tapMeld(Number(meld));
    if (under?.closest("#discard")) return discard(held);
    if (under?.closest("#melds")) return layDown();
    select(earlier.filter((other) => state.hand.includes(other)));
    if (under === source) return tapCard(held);
    if (under?.closest("#hand")) moveCard(held, nearestPlace(x, y));
  }

  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", drop, { signal });
  addEventListener("pointercancel", drop, { signal });
}

/** @param {number} x @param {number} y */
function nearestPlace(x, y) {
  const distances = [...document.querySelectorAll("#hand .card")].map((card) => {
    const box = card.getBoundingClientRect();
    return Math.hypot(box.x + box.width / 2 - x, (box.y + box.height / 2 - y) * 4);
  });
  return distances.indexOf(Math.min(...distances));
}
