// One switch in the editor: its control, what its value means, and an example in cards.

import { useState } from "preact/hooks";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { presetSays } from "./differences.js";
import words from "./en.js";
import { pictures } from "./pictures.js";
import { offered, presetOf, valuesOf, wording } from "./switches.js";

/** @import {Switch} from "./switches.js" */
/** @import {Rules, SwitchValue} from "../../net/wire.js" */

/** @typedef {Event & {currentTarget: HTMLInputElement}} Typing */
/** @typedef {(value: SwitchValue) => void} Setter */

/** What to say about a typed value that the switch does not take. @param {Rules} rules @param {string} name */
export function outOfRange(rules, name) {
  const numbers = valuesOf(rules, name).filter((value) => typeof value === "number");
  return words.range(Math.min(...numbers), Math.max(...numbers));
}

/** An example may depend on any switch, so it has the preset's value for each that is mistyped. @param {Rules} rules */
function withoutTypos(rules) {
  const sound = Object.entries(rules).filter(([name]) => offered(rules, name));
  return /** @type {Rules} */ ({ ...presetOf(rules), ...Object.fromEntries(sound), preset: rules.preset });
}

/** @param {Rules} rules @param {string} name @param {Setter} set */
function radioButtons(rules, name, set) {
  const buttons = valuesOf(rules, name).map((value) =>
    h(
      "label",
      {},
      h("input", { type: "radio", name, checked: value === rules[name], onchange: () => set(value) }),
      wording(rules, name).label(value),
    ),
  );
  const named = { "aria-labelledby": `${name}-title`, "aria-describedby": `${name}-says` };
  return h("div", { class: "choices", role: "radiogroup", ...named }, buttons);
}

/** @param {string} text as typed */
function typedValue(text) {
  const typed = text.trim();
  return /^\d+$|^1[.,]000$/.test(typed) ? Number(typed.replace(/\D/, "")) : typed || null;
}

/** A field for any number, and a button for each usual value.
 * @param {{rules: Rules, name: string, usual: SwitchValue[], set: Setter}} props */
function NumberField({ rules, name, usual, set }) {
  const [typed, setTyped] = useState("");
  const { label } = wording(rules, name);
  const sound = offered(rules, name);
  const written = sound && typeof rules[name] !== "number" ? "" : `${rules[name] ?? ""}`;
  /** @param {Typing} event */
  const oninput = ({ currentTarget }) => {
    setTyped(currentTarget.value);
    set(typedValue(currentTarget.value));
  };
  const field = h("input", {
    id: `${name}-field`,
    inputmode: "numeric",
    autocomplete: "off",
    maxlength: 7,
    placeholder: "–",
    value: typedValue(typed) === rules[name] ? typed : written,
    "aria-invalid": !sound,
    "aria-describedby": `${name}-says`,
    oninput,
    onblur: () => setTyped(""),
  });
  const buttons = usual.map((value) => {
    const props = { "aria-pressed": value === rules[name], onclick: () => set(value) };
    return h("button", props, typeof value === "number" ? value : label(value));
  });
  return h(
    "div",
    { class: "switch-number" },
    field,
    h("div", { class: "choices", role: "group", "aria-label": words.usualValues }, buttons),
  );
}

/** @param {Rules} rules with every switch @param {string} name @param {Switch} entry @param {Setter} set */
export function switchCard(rules, name, { usual, example, Control }, set) {
  const { title, label, says } = wording(rules, name);
  const preset = presetOf(rules)[name];
  const differs = rules[name] !== preset;
  const sound = offered(rules, name);
  const pictured = withoutTypos(rules);
  /** @param {Typing} event */
  const reset = ({ currentTarget }) => {
    const card = currentTarget.closest(".switch");
    set(preset);
    // The button goes, and the focus must not go with it.
    queueMicrotask(() =>
      /** @type {HTMLElement | null} */ (card?.querySelector(":checked, [aria-pressed=true]"))?.focus(),
    );
  };
  const plainControl = () => (usual ? h(NumberField, { rules, name, usual, set }) : radioButtons(rules, name, set));
  const again = words.reset(label(preset));
  const back = { class: "round quiet switch-reset", "aria-label": again, title: again, onclick: reset };
  return h(
    "div",
    { class: differs ? "switch differs" : "switch", key: name, "data-switch": name },
    h(
      "div",
      { class: "switch-head" },
      h("h4", { id: `${name}-title` }, usual ? h("label", { for: `${name}-field` }, title) : title),
      differs && h("button", back, icon("undo")),
    ),
    Control ? h(Control, { value: rules[name], set }) : plainControl(),
    h(
      "p",
      { id: `${name}-says`, class: !sound && "error" },
      sound ? !Control && says(rules[name]) : outOfRange(rules, name),
      " ",
      differs && h("small", {}, presetSays(rules, name)),
    ),
    pictures(example?.(pictured[name], pictured) ?? []),
  );
}
