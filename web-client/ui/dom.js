// What the page is drawn with: Preact's elements, and the few ways of using them.

import { createElement, render } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";

/** @typedef {import("preact").ComponentChildren} Child */

/**
 * Preact's `h`, with two short forms: `--…` is a CSS variable, and a `class` or `data-…` that is false is left out.
 * @template P
 * @param {string | ((props: P) => Child)} type
 * @param {(P & {key?: unknown}) | Record<string, unknown>} [props]
 * @param {Child[]} children strings are always text, never markup
 * @returns {import("preact").VNode<any>}
 */
export function h(type, props = {}, ...children) {
  if (typeof type !== "string") return createElement(type, /** @type {any} */ (props), ...children);
  /** @type {Record<string, any>} */
  const own = {};
  for (const [name, value] of Object.entries(props)) {
    if (name.startsWith("--")) own.style = { ...own.style, [name]: value };
    else if (value !== false || !/^(class|data-)/.test(name)) own[name] = value;
  }
  return createElement(type, own, ...children);
}

/** A component that reads nothing but its props, and so is drawn only when one of them is new.
 * @template {Record<string, unknown>} P @param {(props: P) => Child} draw @returns {(props: P) => Child} */
export const pure = (draw) => (props) => useMemo(() => draw(props), Object.values(props));

/** @param {{load: () => Promise<Child>}} props */
function Later({ load }) {
  const [loaded, show] = useState(/** @type {Child} */ (null));
  useLayoutEffect(() => queueMicrotask(() => load().then(show)), []);
  return h("div", { "data-later": true }, loaded);
}

/** A place that `load` fills once for each key. @param {string} key @param {() => Promise<Child>} load */
export const later = (key, load) => h(Later, { key, load });

/** The element itself, for what floats above the page. @param {Child} content */
export function drawn(content) {
  const holder = document.createElement("div");
  render(content, holder);
  return /** @type {HTMLElement} */ (holder.firstChild);
}

/** @param {string} always @param {Record<string, unknown>} sometimes each class, and whether it applies */
export const classes = (always, sometimes) =>
  [always, ...Object.keys(sometimes).filter((name) => sometimes[name])].join(" ").trim();
