// Labelled fields and other small parts that several screens share.

import { t } from "../i18n/words.js";
import { choose, openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

/** @import {Child} from "./dom.js" */

/** @param {string} label @param {Child} control */
export const field = (label, control) => h("label", { class: "field", key: label }, h("span", {}, label), control);

/** @param {Event} event */
const input = (event) => /** @type {HTMLInputElement} */ (event.currentTarget);

/** @param {string} label @param {Record<string, string>} options @param {unknown} chosen @param {(value: any) => void} change */
export function picker(label, options, chosen, change) {
  const items = Object.entries(options).map(([value, text]) => h("option", { value }, text));
  const onchange = (/** @type {Event} */ event) => change(input(event).value);
  return field(label, h("select", { "aria-label": label, value: `${chosen}`, onchange }, items));
}

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => void} change */
export function checkbox(label, checked, change) {
  const onchange = (/** @type {Event} */ event) => change(input(event).checked);
  return h("label", { class: "check" }, h("input", { type: "checkbox", checked, onchange }), label);
}

/** @param {Child} label @param {() => unknown} onclick @param {Record<string, unknown>} [props] */
export const button = (label, onclick, props) =>
  h("button", { type: "button", onclick, "data-key": props?.key, ...props }, label);

/** A picture, made anew when its key changes, with a fuller name for screen readers.
 * @param {string} name @param {Child} picture @param {string} [key] */
export const spokenAs = (name, picture, key = name) => [
  h("span", { class: "unseen" }, name),
  h("span", { class: "shown", "aria-hidden": true, key }, picture),
];

/** @param {Parameters<typeof icon>[0]} name @param {string} label @param {() => unknown} onclick @param {object} [props] */
export const iconButton = (name, label, onclick, props) =>
  button(icon(name), onclick, { class: "round quiet", "aria-label": label, title: label, key: name, ...props });

/** A form whose first input's text goes to `submit`.
 * @param {string} className @param {(text: string, input: HTMLInputElement) => unknown} submit @param {Child[]} children */
export function form(className, submit, ...children) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const first = /** @type {HTMLInputElement} */ (input(event).querySelector("input"));
    submit(first.value, first);
  };
  return h("form", { class: className, onsubmit }, ...children);
}

/** @param {string} title @param {string} label @param {object} [props] @returns {Promise<string | null>} */
export function askText(title, label, props) {
  const box = field(label, h("input", { required: true, autofocus: true, ...props }));
  const body = form("stack", (text) => dialog.close(text), box, h("button", { class: "primary" }, t.proceed));
  const dialog = openDialog({ title, body });
  return dialog.closed;
}

/** Asks before something that cannot be taken back.
 * @param {string} title @param {string} question @param {{label?: string, danger?: boolean}} [yes] its button */
export const confirmed = (title, question, { label = title, danger } = {}) =>
  choose({
    title,
    body: h("p", {}, question),
    choices: [
      { label: t.cancel, value: false },
      { label, value: true, primary: true, danger },
    ],
  });
