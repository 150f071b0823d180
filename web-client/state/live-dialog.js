// A dialog that follows the state, so that it never shows or offers what is no longer so.

import { useLayoutEffect, useState } from "preact/hooks";
import { button } from "../ui/controls.js";
import { sheet, showDialog } from "../ui/dialog.js";
import { classes, h } from "../ui/dom.js";
import { observers, state, update } from "./state.js";

/** @import {View} from "../net/wire.js" */
/** @import {Child} from "../ui/dom.js" */

/**
 * It closes when `build` has nothing more to show. A refusal shows inside it, since the page lies behind.
 * @param {string} title @param {(view: View, close: () => void) => Child[] | false | undefined} build
 * @param {{wide?: boolean}} [options]
 */
export function openLiveDialog(title, build, { wide } = {}) {
  /** @type {Child} */
  let body;
  const dialog = showDialog(title, classes("paper", { wide }), (close) => sheet({ title, close, body }));
  const close = () => dialog.close();
  const draw = () => {
    const parts = state.view && build(state.view, close);
    if (!parts) return close();
    body = [state.message && h("p", { class: "error refusal", role: "alert" }, state.message), parts];
    dialog.draw();
  };
  observers.add(draw);
  dialog.closed.then(() => observers.delete(draw));
  dialog.element.addEventListener("change", () => queueMicrotask(() => state.message && update({ message: "" })));
  update({ message: "" });
}

/** Gives a maker of buttons that close this dialog before they do their job. @param {() => void} close */
export function entriesOf(close) {
  /** @param {string} label @param {() => unknown} job @param {Child} [sign] an icon before the label */
  const entry = (label, job, sign) => {
    const press = () => {
      close();
      job();
    };
    return button([sign, label], press, { key: label });
  };
  return entry;
}

/** Has a component in a dialog drawn again at each update, as the screen is. */
export function useUpdates() {
  const [, setSeen] = useState({});
  useLayoutEffect(() => {
    const redraw = () => setSeen({});
    observers.add(redraw);
    return () => observers.delete(redraw);
  }, []);
}
