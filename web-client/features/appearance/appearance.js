// The player's choice of card size, back and felt. Each is an attribute of the root element, which appearance.css reads.

import { update } from "../../state/state.js";
import { recall, remember } from "../../state/storage.js";
import { cardElement } from "../../ui/cards.js";
import { h } from "../../ui/dom.js";
import { CARDS, currentLook } from "../../ui/look.js";
import words from "./en.js";

/** The options of each choice, and the one that holds until another is chosen. */
const CHOICES = {
  size: { options: ["small", "medium", "large"], usual: "medium" },
  back: { options: ["red", "blue", "green", "black"], usual: "red" },
  felt: { options: ["green", "blue", "wine", "slate"], usual: "green" },
};

/** @typedef {keyof typeof CHOICES} Choice */

const NAMES = /** @type {Choice[]} */ (Object.keys(CHOICES));
const root = document.documentElement;

/** @returns {Partial<Record<Choice, string>>} */
const saved = () => recall("appearance", {});

export function applyAppearance() {
  for (const name of NAMES) {
    const { options, usual } = CHOICES[name];
    root.dataset[name] = options.find((option) => option === saved()[name]) ?? usual;
  }
  const edge = getComputedStyle(root).getPropertyValue("--felt-edge");
  for (const meta of document.querySelectorAll("meta[name=theme-color]")) meta.setAttribute("content", edge);
}

/** @param {Choice} name @param {string} option */
function swatch(name, option) {
  const onchange = () => {
    remember("appearance", { ...saved(), [name]: option });
    applyAppearance();
    update();
  };
  const sample = name !== "felt" && cardElement(name === "back" ? null : "QH");
  return h(
    "label",
    { class: "swatch" },
    h("input", { type: "radio", name, checked: root.dataset[name] === option, onchange }),
    h("span", { class: "sample", [`data-${name}`]: option, "aria-hidden": true }, sample),
    words.options[option],
  );
}

/** The controls, for the menu. A choice shows at once. Other pieces than cards have a back of their own. */
export const lookChoices = () =>
  h(
    "div",
    { class: "look-choices" },
    NAMES.filter((name) => name !== "back" || currentLook() === CARDS).map((name) => {
      const swatches = CHOICES[name].options.map((option) => swatch(name, option));
      return h("fieldset", {}, h("legend", {}, words[name]), swatches);
    }),
  );

export const lookTitle = () => words.title;
