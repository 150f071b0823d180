// Dragging: cards within the hand, onto a meld, the felt or the pile; or a pile's card to the hand.

/** @import {Held} from "../../store/state.js" */
import { state, update } from "../../store/state.js";
import { cardElement } from "../../ui/cards.js";
import { h } from "../../ui/dom.js";
import { makeGroup, moveBeside, together } from "./arranging.js";
import { select, selectedInOrder } from "./selection.js";
import { tablePart } from "./targets.js";

/** A shaky tap moves a few pixels, and is still a tap. */
const SLACK = 12;

/** @param {string | undefined} id */
const heldWith = (id) => state.hand.find((held) => `${held.id}` === id);

/** A short drag ends in a click as well, which must not count a second time. */
function swallowClick() {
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

/** @param {Element | null} under @returns {import("./targets.js").Place | undefined} */
function placeOnTable(under) {
  const meld = under?.closest("[data-meld]")?.getAttribute("data-meld");
  if (meld) return Number(meld);
  if (under?.closest("#discard")) return "discard";
  return under?.closest("#melds") && !under.closest("button") ? "felt" : undefined;
}

/** @param {PointerEvent} down */
function grab(down) {
  const source = /** @type {Element} */ (down.target).closest("#hand .card, .pile.target, #discard .target");
  if (!(source instanceof HTMLElement) || down.button || !down.isPrimary) return;
  const held = source.closest("#hand") ? heldWith(source.dataset.key) : undefined;
  const earlier = state.selected;
  const done = new AbortController();
  const { signal } = done;
  /** @type {HTMLElement | undefined} */
  let copy;

  /** @param {HTMLElement} source */
  function lift(source) {
    const shown = /** @type {HTMLElement} */ (source.querySelector(".card") ?? source);
    const props = { class: "flying dragged", "aria-hidden": true, "--card": `${shown.clientWidth}px` };
    if (held && !earlier.includes(held)) select([held]);
    update({ dragging: !!held });
    return document.body.appendChild(h("div", props, cardElement(shown.dataset.card ?? null)));
  }

  /** @param {Held} held @param {Element | null} under @param {number} x @param {number} y */
  function dropCard(held, under, x, y) {
    const place = placeOnTable(under);
    if (place !== undefined) return tablePart().drop(held, place);
    const cards = selectedInOrder();
    const first = under instanceof HTMLElement && heldWith(under.dataset.first);
    select(earlier.filter((other) => state.hand.includes(other)));
    if (under === source) tablePart().card(held).onclick();
    else if (under?.id === "new-group") makeGroup(cards);
    else if (first) moveBeside(cards, first, "before");
    else if (under?.closest("#hand")) dropInHand(cards, x, y);
  }

  /** @param {PointerEvent} event */
  const move = ({ x, y }) => {
    if (!copy && Math.hypot(x - down.x, y - down.y) < SLACK) return;
    copy ??= lift(source);
    copy.style.translate = `calc(${x}px - 50%) calc(${y}px - 70%)`;
  };

  /** @param {PointerEvent} event */
  const drop = ({ x, y, type }) => {
    done.abort();
    if (!copy) return;
    copy.remove();
    swallowClick();
    const under = type === "pointerup" ? document.elementFromPoint(x, y) : null;
    update({ dragging: false });
    // The round may have ended, or a stand-in have played the card.
    if (!source.isConnected) return;
    if (held) dropCard(held, under, x, y);
    else if (source.contains(under)) source.click();
    else if (under?.closest("#hand")) {
      tablePart().draw(source.id === "stock" ? "stock" : "discard", Number(source.dataset.depth ?? 1));
    }
  };

  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", drop, { signal });
  addEventListener("pointercancel", drop, { signal });
}

addEventListener("pointerdown", grab);
