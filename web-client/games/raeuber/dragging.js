// Dragging the table's cards. Where the table scrolls, an upward or downward swipe is left to that: there a card comes
// loose by a pull sideways, after a short hold, or in any direction once it is picked.

import { state } from "../../state/state.js";
import { swallowClick } from "../../table/index.js";
import { cardElement } from "../../ui/cards.js";
import { drawn, h } from "../../ui/dom.js";
import { chosen, draftOf, namesOf, placeOf, revise } from "./draft.js";
import { isJoker, putApart, putOn, tail, takeBack } from "./pushing.js";

const SLACK = 10;
const HOLD_MS = 280;
/** So near to its edge a dragged card scrolls the table, by so much in each frame. */
const [EDGE, SPEED] = [30, 7];

/** @typedef {{down: PointerEvent, id: number, source: Element, copy?: HTMLElement}} Drag */

/** @type {Drag | null} */
let drag = null;
let pointer = { x: 0, y: 0 };
let frame = 0;

const under = () => document.elementFromPoint(pointer.x, pointer.y);

export function cardUnderPointer() {
  const id = under()?.closest("#melds [data-id]")?.getAttribute("data-id");
  return id ? Number(id) : undefined;
}

/** While any card is dragged, the hand's too: marks the meld under it, and scrolls at the edges. */
function hover() {
  const area = document.querySelector("#melds.middle");
  const dragging = area && (drag?.copy || state.dragging);
  const meld = dragging ? under()?.closest("[data-meld]") : null;
  for (const other of document.querySelectorAll("[data-under]"))
    if (other !== meld) other.removeAttribute("data-under");
  meld?.setAttribute("data-under", "");
  frame = dragging ? requestAnimationFrame(hover) : 0;
  if (!dragging) return;
  const { top, bottom } = area.getBoundingClientRect();
  const near = (/** @type {number} */ edge) => Number(Math.abs(pointer.y - edge) < EDGE / 2);
  area.scrollTop += (near(bottom) - near(top)) * SPEED;
}

/** Gives the copy that follows the pointer. @param {Drag} drag */
function lift({ id, source }) {
  const props = { class: "flying dragged", "aria-hidden": true, "--card": `${Math.max(44, source.clientWidth)}px` };
  if (!draftOf().picked.includes(id)) revise({ picked: [id] }, { selected: [], message: "", discarding: false });
  const cards = chosen().map((each) => cardElement(namesOf()[each]));
  return document.body.appendChild(drawn(h("div", props, cards)));
}

/** Above the finger, which would hide it. @param {HTMLElement} copy */
function follow(copy) {
  copy.style.translate = `calc(${pointer.x}px - 50%) calc(${pointer.y}px - 115%)`;
}

/** @param {PointerEvent} down @param {number} id */
export function grab(down, id) {
  if (down.button || !down.isPrimary) return;
  drag?.copy?.remove();
  const begun = { down, id, source: /** @type {Element} */ (down.currentTarget) };
  drag = begun;
  pointer = { x: down.x, y: down.y };
  setTimeout(() => drag === begun && begun.source.setAttribute("data-held", ""), HOLD_MS);
}

/** The browser reports a swipe's first move before it decides to scroll. @param {Drag} drag */
const isSwipe = ({ down, source, copy }) =>
  !copy &&
  down.pointerType === "touch" &&
  !source.hasAttribute("data-held") &&
  getComputedStyle(source).touchAction !== "none" &&
  Math.abs(pointer.y - down.y) >= Math.max(SLACK, Math.abs(pointer.x - down.x));

/** @param {PointerEvent} event */
function move({ x, y, pointerId }) {
  pointer = { x, y };
  if (drag?.down.pointerId === pointerId && isSwipe(drag)) drag = null;
  if (drag?.down.pointerId === pointerId) {
    if (Math.hypot(x - drag.down.x, y - drag.down.y) >= SLACK) drag.copy ??= lift(drag);
    if (drag.copy) follow(drag.copy);
  }
  if (!frame && (drag?.copy || state.dragging)) hover();
}

/** On the bare felt a card from the middle of a run takes the rest along. Dropped where it lay, it stays picked.
 * @param {number} id */
function drop(id) {
  const place = Number(under()?.closest("[data-meld]")?.getAttribute("data-meld") ?? -1);
  const touched = cardUnderPointer();
  if (under()?.closest("#hand")) takeBack();
  else if (place === placeOf(id) && !(isJoker(chosen()) && touched !== id)) return;
  else if (place >= 0) putOn(place, touched);
  else if (under()?.closest("#melds")) putApart([tail().length && !isJoker(chosen()) ? tail() : chosen()]);
}

/** @param {PointerEvent} event */
function release({ type, pointerId }) {
  const ended = drag;
  if (ended?.down.pointerId !== pointerId) return;
  drag = null;
  ended.source.removeAttribute("data-held");
  if (!ended.copy) return;
  ended.copy.remove();
  swallowClick();
  // The table may have changed meanwhile, and the draft have gone.
  if (type === "pointerup" && state.view && draftOf().picked.includes(ended.id)) drop(ended.id);
}

/** Keeps the browser from scrolling under a card that is held. @param {TouchEvent} event */
export const ontouchmove = (event) =>
  (drag?.source.hasAttribute("data-held") || drag?.copy) && event.cancelable && event.preventDefault();

addEventListener("pointermove", move);
addEventListener("pointerup", release);
addEventListener("pointercancel", release);
