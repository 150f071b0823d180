// A dialog that follows the state, so that it never shows or offers what is no longer so.

/** @import {View} from "../net/wire.js" */
import { observers, state, update } from "../store/state.js";
import { button } from "./controls.js";
import { openDialog } from "./dialog.js";
/** @import {Child} from "./dom.js" */
import { h, patch } from "./dom.js";

/**
 * It closes when `build` has nothing more to show. A refusal shows inside it, since the page lies behind.
 * @param {string} title @param {(view: View, close: () => void) => Child[] | false | undefined} build
 * @param {{wide?: boolean}} [options]
 */
export function openLiveDialog(title, build, options) {
  const dialog = openDialog({ title, ...options });
  const close = () => dialog.close();
  const draw = () => {
    const parts = state.view && build(state.view, close);
    if (!parts) return close();
    patch(
      dialog.body,
      state.message && h("p", { class: "error refusal", role: "alert", key: "refusal" }, state.message),
      ...parts,
    );
  };
  observers.add(draw);
  dialog.closed.then(() => observers.delete(draw));
  dialog.body.addEventListener("change", () => queueMicrotask(() => state.message && update({ message: "" })));
  update({ message: "" });
}

/** Gives a maker of buttons that close this dialog before they do their job. @param {() => void} close */
export function entriesOf(close) {
  /** @param {string} label @param {() => unknown} job */
  const entry = (label, job) => {
    const press = () => {
      close();
      job();
    };
    return button(label, press, { key: label });
  };
  return entry;
}
