// One switch in the editor: its control, what its value means, and an example in cards.

import { t } from "../../i18n/words.js";
/** @import {Rules, SwitchValue} from "../../net/wire.js" */
import { config } from "../../net/config.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { example } from "./examples.js";
import { pictures } from "./pictures.js";
import { offered, valuesOf } from "./switches.js";

/** @typedef {typeof import("./en.js").default} Words */
/** @typedef {Event & {currentTarget: HTMLInputElement}} Entry */

const MOST_BUTTONS = 7;
const LONGEST_LIST = 60;

/** @param {string} name */
const asButtons = (name) => valuesOf(name).length <= MOST_BUTTONS;

/** What to say about a typed value that the switch does not take. @param {string} name @param {Words} words */
export function outOfRange(name, words) {
  const numbers = valuesOf(name).filter((value) => typeof value === "number");
  return words.range(Math.min(...numbers), Math.max(...numbers));
}

/** @param {string} name @param {SwitchValue} value @param {(value: SwitchValue) => void} set @param {Words} words */
function control(name, value, set, words) {
  const { label } = words.switches[name];
  const values = valuesOf(name);
  const named = { id: `${name}-control`, "aria-describedby": `${name}-says` };
  if (asButtons(name)) {
    const buttons = values.map((each) =>
      h(
        "label",
        {},
        h("input", { type: "radio", name, checked: each === value, onchange: () => set(each) }),
        label(each),
      ),
    );
    return h("div", { class: "choices", role: "radiogroup", "aria-labelledby": `${name}-title`, ...named }, buttons);
  }
  if (values.length <= LONGEST_LIST) {
    const onchange = (/** @type {Entry} */ event) => set(values[Number(event.currentTarget.value)]);
    const options = values.map((each, at) => h("option", { value: at, selected: each === value }, label(each)));
    return h("select", { ...named, onchange }, options);
  }
  /** @param {Entry} event */
  const oninput = ({ currentTarget }) => {
    const typed = currentTarget.value.trim();
    set(/^\d+$|^1[.,]000$/.test(typed) ? Number(typed.replace(/\D/, "")) : typed || null);
  };
  const typing = {
    inputmode: "numeric",
    maxlength: 6,
    placeholder: label(null),
    "aria-invalid": !offered("", name, value),
  };
  return h("input", { ...named, ...typing, name, value, oninput });
}

/** @param {string} name @param {Rules} rules with every switch @param {(value: SwitchValue) => void} set @param {Words} words */
export function switchCard(name, rules, set, words) {
  const { title, label, says } = words.switches[name];
  const usual = config.presets[rules.preset][name];
  const differs = rules[name] !== usual;
  const sound = offered("", name, rules[name]);
  /** @param {Entry} event */
  const reset = ({ currentTarget }) => {
    const card = currentTarget.closest(".switch");
    set(usual);
    // The button goes, and the focus must not go with it.
    /** @type {HTMLElement | null | undefined} */ (card?.querySelector("select, input:checked, [inputmode]"))?.focus();
  };
  const again = words.reset(label(usual));
  const back = { class: "round quiet switch-reset", "aria-label": again, title: again, onclick: reset };
  return h(
    "div",
    { class: differs ? "switch differs" : "switch", key: name, "data-switch": name },
    h(
      "div",
      { class: "switch-head" },
      h("h4", { id: `${name}-title` }, asButtons(name) ? title : h("label", { for: `${name}-control` }, title)),
      differs && h("button", back, icon("undo")),
    ),
    control(name, rules[name], set, words),
    h(
      "p",
      { id: `${name}-says`, class: !sound && "error" },
      sound ? says(rules[name]) : outOfRange(name, words),
      " ",
      differs && h("small", {}, `${t.presets[rules.preset]}: ${label(usual)}`),
    ),
    pictures(example(name, sound ? rules : { ...rules, [name]: usual }, words.notes), words),
  );
}
