// Tells the screen reader what has happened.

import { drawn, h } from "./dom.js";

const KEPT = 12;

/** @param {string} sentence */
export function announce(sentence) {
  const voice = /** @type {HTMLElement} */ (document.getElementById("voice"));
  voice.append(drawn(h("p", {}, sentence)));
  if (voice.children.length > KEPT) voice.firstChild?.remove();
}
