// Dragging: cards within the hand, onto a meld, the felt or the pile; or a pile's card to the hand.

import { state, update } from "../state/state.js";
import { cardElement } from "../ui/cards.js";
import { drawn, h } from "../ui/dom.js";
import { makeGroup, moveBeside, together } from "./arranging.js";
import { tablePart } from "./games.js";
import { select, selectedInOrder } from "./selection.js";

/** @import {Held} from "../state/shapes.js" */
/** @import {Place} from "./game.js" */

/** A shaky tap moves a few pixels, and is still a tap. */
const SLACK = 12;

/**
 * @typedef {object} Drag
 * @property {PointerEvent} down
 * @property {HTMLElement} source
 * @property {Held} [held] unless the card is a pile's
 * @property {Held[]} selected as it was before
 * @property {HTMLElement} [copy] once the pointer has really moved
 */

/** @param {string | undefined} id */
const heldWith = (id) => state.hand.find((held) => `${held.id}` === id);

/** A short drag ends in a click as well, which must not count a second time. */
export function swallowClick() {
  const over = new AbortController();
  const options = { capture: true, signal: over.signal };
  addEventListener("click", (click) => click.isTrusted && click.detail && click.stopPropagation(), options);
  addEventListener("pointerdown", () => over.abort(), options);
}

/** The card of the hand nearest to a point, and the side of it. @param {number} x @param {number} y */
function nearestCard(x, y) {
  const cards = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("#hand .card")]);
  const boxes = cards.map((card) => card.getBoundingClientRect());
  const offsets = boxes.map((box, at) => {
    // Where cards overlap, only the left of each shows.
    const next = boxes[at + 1];
    const right = next && next.left > box.left ? Math.min(box.right, next.left) : box.right;
    return { across: x - (box.left + right) / 2, down: y - box.top - box.height / 3 };
  });
  const distances = offsets.map(({ across, down }) => Math.hypot(across, down * 4));
  const at = distances.indexOf(Math.min(...distances));
  return { neighbour: heldWith(cards[at].dataset.key), left: offsets[at].across < 0 };
}

/** Within its own group a card takes the other's place. @param {Held[]} cards @param {number} x @param {number} y */
function dropInHand(cards, x, y) {
  const { neighbour, left } = nearestCard(x, y);
  if (!neighbour) return;
  const before = together(cards[0], neighbour) ? state.hand.indexOf(neighbour) < state.hand.indexOf(cards[0]) : left;
  moveBeside(cards, neighbour, before ? "before" : "after");
}

/** @param {Element | null} under @returns {Place | undefined} */
function placeOnTable(under) {
  const meld = under?.closest("[data-meld]")?.getAttribute("data-meld");
  if (meld) return Number(meld);
  if (under?.closest("#discard")) return "discard";
  return under?.closest("#melds") && !under.closest("button") ? "felt" : undefined;
}

/** @param {Held} held @param {Drag} drag @param {Element | null} under @param {number} x @param {number} y */
function dropCard(held, { source, selected }, under, x, y) {
  const place = placeOnTable(under);
  if (place !== undefined) return tablePart().drop(held, place);
  const cards = selectedInOrder();
  const first = under instanceof HTMLElement && heldWith(under.dataset.first);
  select(selected.filter((other) => state.hand.includes(other)));
  if (under === source) tablePart().card(held).onclick();
  else if (under?.id === "new-group") makeGroup(cards);
  else if (first) moveBeside(cards, first, "before");
  else if (under?.closest("#hand")) dropInHand(cards, x, y);
}

/** @param {HTMLElement} pile @param {Element | null} under */
function dropFromPile(pile, under) {
  if (pile.contains(under)) pile.click();
  else if (under?.closest("#hand")) {
    tablePart().draw(pile.id === "stock" ? "stock" : "discard", Number(pile.dataset.depth ?? 1));
  }
}

/** Gives the copy that follows the pointer. @param {Drag} drag */
function lift({ source, held, selected }) {
  const shown = /** @type {HTMLElement} */ (source.querySelector(".card") ?? source);
  const props = { class: "flying dragged", "aria-hidden": true, "--card": `${shown.clientWidth}px` };
  if (held && !selected.includes(held)) select([held]);
  update({ dragging: !!held });
  return document.body.appendChild(drawn(h("div", props, cardElement(shown.dataset.card ?? null))));
}

export function followDrags() {
  /** @type {Drag | null} */
  let drag = null;

  /** @param {PointerEvent} down */
  function grab(down) {
    if (down.button || !down.isPrimary) return;
    const source = /** @type {Element} */ (down.target).closest("#hand .card, .pile.target, #discard .target");
    if (!(source instanceof HTMLElement)) return;
    const held = source.closest("#hand") ? heldWith(source.dataset.key) : undefined;
    drag?.copy?.remove();
    drag = { down, source, held, selected: state.selected };
  }

  /** @param {PointerEvent} event */
  function move({ x, y, pointerId }) {
    if (drag?.down.pointerId !== pointerId) return;
    if (!drag.copy && Math.hypot(x - drag.down.x, y - drag.down.y) < SLACK) return;
    drag.copy ??= lift(drag);
    drag.copy.style.translate = `calc(${x}px - 50%) calc(${y}px - 70%)`;
  }

  /** @param {PointerEvent} event */
  function release({ x, y, type, pointerId }) {
    const ended = drag;
    if (ended?.down.pointerId !== pointerId) return;
    drag = null;
    if (!ended.copy) return;
    ended.copy.remove();
    swallowClick();
    const under = type === "pointerup" ? document.elementFromPoint(x, y) : null;
    update({ dragging: false });
    // The round may have ended, or a stand-in have played the card.
    if (!ended.source.isConnected) return;
    if (ended.held) dropCard(ended.held, ended, under, x, y);
    else dropFromPile(ended.source, under);
  }

  addEventListener("pointerdown", grab);
  addEventListener("pointermove", move);
  addEventListener("pointerup", release);
  addEventListener("pointercancel", release);
}
