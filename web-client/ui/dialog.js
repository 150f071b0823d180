// Modal sheets of paper. The browser's <dialog> traps focus, closes on Escape and gives focus back.

import { render } from "preact";
import { t } from "../i18n/words.js";
import { catchBack } from "./back.js";
import { classes, drawn, h } from "./dom.js";
import { icon } from "./icons.js";

/** @import {Child} from "./dom.js" */

/** @typedef {(value?: unknown) => void} Close */

/**
 * What a dialog holds. `beside` follows the title, and `above` stays while the body scrolls.
 * @param {{title: string, close: Close, body?: Child, actions?: Child, beside?: Child, above?: Child}} parts
 */
export const sheet = ({ title, close, body, actions, beside, above }) => [
  h(
    "div",
    { class: "dialog-head" },
    h("h2", { tabindex: -1 }, title),
    beside,
    h("button", { class: "round quiet", "aria-label": t.close, onclick: () => close() }, icon("close")),
  ),
  above,
  h("div", { class: "dialog-body", tabindex: 0 }, body),
  actions && h("div", { class: "dialog-actions" }, actions),
];

/**
 * `closed` resolves to the value given to `close`, or to null if the dialog was dismissed.
 * @param {string} title @param {string} className @param {(close: Close) => Child} content a `sheet`, or its component
 */
export function showDialog(title, className, content) {
  const element = /** @type {HTMLDialogElement} */ (drawn(h("dialog", { class: className, "aria-label": title })));
  /** @type {unknown} */
  let answer = null;
  /** @type {Close} */
  const close = (value = null) => {
    answer = value;
    element.close();
  };
  const draw = () => render(content(close), element);
  /** @type {Promise<any>} */
  const closed = new Promise((resolve) => {
    element.onclose = () => {
      element.remove();
      render(null, element);
      resolve(answer);
    };
  });
  element.addEventListener("click", (event) => event.target === element && close());
  document.body.append(element);
  draw();
  if (!element.querySelector("[autofocus]")) element.querySelector("h2")?.setAttribute("autofocus", "");
  element.showModal();
  catchBack();
  return { element, draw, close, closed };
}

/** A dialog whose frame stays as it is. @param {{title: string, body?: Child, actions?: Child}} parts */
export const openDialog = (parts, className = "paper") =>
  showDialog(parts.title, className, (close) => sheet({ ...parts, close }));

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * Asks a question; null if it was dismissed.
 * @template T
 * @param {{title: string, body?: Child, choices: {label: Child, value: T, primary?: boolean, danger?: boolean}[]}} question
 * @returns {Promise<T | null>}
 */
export function choose({ title, body, choices }) {
  const actions = choices.map(({ label, value, primary, danger }) =>
    h("button", { class: classes("", { primary, danger }), onclick: () => dialog.close(value) }, label),
  );
  const dialog = openDialog({ title, body, actions });
  return dialog.closed;
}
