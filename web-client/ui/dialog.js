// Modal sheets of paper. The browser's <dialog> traps focus, closes on Escape and gives focus back.

import { t } from "../i18n/words.js";
/** @import {Child} from "./dom.js" */
import { catchBack } from "./back.js";
import { classes } from "./classes.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

/**
 * `closed` resolves to the value given to `close`, or to null if the dialog was dismissed.
 * @param {{title: string, body?: Child, actions?: Child, wide?: boolean}} parts
 * @returns {{element: HTMLDialogElement, body: HTMLElement, close: (value?: unknown) => void, closed: Promise<any>}}
 */
export function openDialog({ title, body, actions, wide }) {
  /** @type {unknown} */
  let answer = null;
  /** @param {unknown} [value] */
  const close = (value = null) => {
    answer = value;
    element.close();
  };
  const content = h("div", { class: "dialog-body", tabindex: 0 }, body);
  const element = h(
    "dialog",
    { class: wide ? "paper wide" : "paper", "aria-label": title },
    h(
      "div",
      { class: "dialog-head" },
      h("h2", { tabindex: -1, autofocus: !content.querySelector("[autofocus]") }, title),
      h("button", { class: "round quiet", "aria-label": t.close, onclick: () => close() }, icon("close")),
    ),
    content,
    actions && h("div", { class: "dialog-actions" }, actions),
  );
  element.addEventListener("click", (event) => event.target === element && close());
  const closed = new Promise((resolve) => {
    element.onclose = () => {
      element.remove();
      resolve(answer);
    };
  });
  document.body.append(element);
  element.showModal();
  catchBack();
  return { element, body: content, close, closed };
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
