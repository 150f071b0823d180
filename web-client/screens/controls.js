// What several screens have: the line for refusals, one's name, and the choice of language.

import { language, t } from "../i18n/words.js";
import { prefer, preferences } from "../state/saved.js";
import { state } from "../state/state.js";
import { remember } from "../state/storage.js";
import { button, field } from "../ui/controls.js";
import { h } from "../ui/dom.js";

export const messageLine = () => h("p", { class: "message", role: "alert", key: "message" }, state.message);

/** @param {string} [placeholder] */
export function nameField(placeholder = t.player) {
  const oninput = (/** @type {{currentTarget: HTMLInputElement}} */ event) =>
    prefer({ name: event.currentTarget.value.trim() });
  const props = { defaultValue: preferences.name, placeholder, maxlength: 24, autocomplete: "given-name", oninput };
  return field(t.yourName, h("input", props));
}

/** It offers the next language in the list. */
export function languageButton() {
  const all = Object.entries(LANGUAGES);
  const [lang, label] = all[(all.findIndex(([code]) => code === language) + 1) % all.length];
  const change = () => {
    remember("language", lang);
    location.reload();
  };
  return button(label, change, { lang });
}

export const CODE_INPUT = { autocomplete: "off", autocapitalize: "characters", spellcheck: false };
