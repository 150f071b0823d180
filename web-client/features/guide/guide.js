// "How to play": the table's own rules on one page, and advice on a second.

import { t, wordsOf } from "../../i18n/words.js";
/** @import {Rules} from "../../net/wire.js" */
/** @import {Chapter, RuleWords, Words} from "./chapters.js" */
import { allSwitches } from "../../net/config.js";
import { openDialog } from "../../ui/dialog.js";
import { h, patch } from "../../ui/dom.js";
import { differences } from "../house-rules/differences.js";
import { pictures } from "../house-rules/pictures.js";
import { changed } from "../house-rules/switches.js";
import { adviceChapters, ruleChapters } from "./chapters.js";

/** @type {Words} */
const words = wordsOf("features/guide");
/** @type {RuleWords} */
const ruleWords = wordsOf("features/house-rules");

/** @param {Chapter} chapter @param {RuleWords} ruleWords */
function section({ topic, title, parts }, ruleWords) {
  const element = h("section", { key: topic, "data-topic": topic }, h("h3", {}, title));
  /** @type {HTMLElement | null} */
  let paragraph = null;
  for (const part of parts) {
    if (typeof part === "string") {
      paragraph ??= element.appendChild(h("p"));
      paragraph.append(`${part} `);
    } else if (part) {
      paragraph = null;
      element.append(pictures(part, ruleWords) || "");
    }
  }
  return element;
}

/** @param {{rules: Rules, seats: number}} table @returns {Promise<unknown>} resolves when the guide is closed */
export async function openGuide({ rules, seats }) {
  const differing = differences(rules);
  const all = allSwitches(rules);
  const preset = t.presets[rules.preset];
  const pages = {
    rules: [
      changed(rules).length > 0 &&
        h("section", { class: "guide-house", key: "house" }, h("h3", {}, words.house(preset)), differing),
      ...ruleChapters(all, seats, words, ruleWords).map((chapter) => section(chapter, ruleWords)),
    ],
    advice: adviceChapters(all, words, ruleWords).map((chapter) => section(chapter, ruleWords)),
  };
  const tabs = h("div", { class: "guide-tabs" });
  const dialog = openDialog({ title: words.title, wide: true });
  dialog.element.classList.add("guide");
  dialog.body.before(tabs);

  /** @param {keyof typeof pages} shown */
  function show(shown) {
    const buttons = /** @type {const} */ (["rules", "advice"]).map((page) =>
      h("button", { class: "quiet", "aria-pressed": page === shown, onclick: () => show(page) }, words.pages[page]),
    );
    patch(tabs, buttons);
    dialog.body.replaceChildren(h("div", { class: "guide-page" }, pages[shown]));
    dialog.body.scrollTop = 0;
  }

  show("rules");
  return dialog.closed;
}
