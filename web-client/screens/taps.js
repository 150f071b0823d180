// A double tap acts once: its second half neither repeats a move, nor lands on what the first half opened or uncovered.

import { state, update } from "../state/state.js";

/** @type {{button: Element | null, dialog: Element | null, at: number, x: number, y: number}} */
let last = { button: null, dialog: null, at: 0, x: 0, y: 0 };

/**
 * `detail` alone will not do: Safari never counts taps in it, and Android also counts a quick tap on the next card.
 * It is 0 for a key.
 * @param {typeof last} tap @param {number} detail
 */
function isSecondHalf(tap, detail) {
  if (!detail) return false;
  const delay = tap.at - last.at;
  const distance = Math.hypot(tap.x - last.x, tap.y - last.y);
  if (tap.dialog !== last.dialog) return delay < 400 && distance < 24;
  // Within a dialog quick taps are meant, as on "+" or "Next".
  if (tap.dialog || !tap.button) return false;
  const same = tap.button === last.button;
  return detail === 2 ? same || distance < 16 : same && delay < 300;
}

/** Sees each click before its target does. @param {MouseEvent} event */
export function screenTap(event) {
  const target = /** @type {Element} */ (event.target);
  const { x, y, timeStamp: at } = event;
  const tap = { button: target.closest("button"), dialog: target.closest("dialog"), at, x, y };
  const again = isSecondHalf(tap, event.detail);
  last = tap;
  if (again) {
    event.stopPropagation();
    event.preventDefault();
  } else if (tap.button && !tap.dialog && state.message) update({ message: "" });
}
