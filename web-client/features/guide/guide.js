// "How to play": the table's own rules on one page, and advice on a second. The chapters come from the game's folder.

import { folderOf } from "../../games/tiles.js";
import { wordsOf } from "../../i18n/words.js";
/** @import {Rules} from "../../net/wire.js" */
/** @import {Chapter, Guide, Table} from "./chapters.js" */
import { allSwitches } from "../../net/config.js";
import { presetName } from "../../screens/start/games.js";
import { openDialog } from "../../ui/dialog.js";
import { h, patch } from "../../ui/dom.js";
import { lazily } from "../../ui/lazy.js";
import { differences } from "../house-rules/differences.js";
import { pictures } from "../house-rules/pictures.js";
import { catalogueOf, changed, loadSwitches, wording } from "../house-rules/switches.js";

/** @type {typeof import("./en.js").default} */
const words = wordsOf("features/guide");

/** @param {Chapter} chapter */
function section({ topic, title, parts }) {
  const element = h("section", { key: topic, "data-topic": topic }, h("h3", {}, title));
  /** @type {HTMLElement | null} */
  let paragraph = null;
  for (const part of parts) {
    if (typeof part === "string") {
      paragraph ??= element.appendChild(h("p"));
      paragraph.append(`${part} `);
    } else if (part) {
      paragraph = null;
      element.append(pictures(part) || "");
    }
  }
  return element;
}

/** @param {Rules} given @param {number} wished seats, of which a game may have fewer */
async function pagesFor(given, wished) {
  /** @type {Promise<Guide>} */
  const loading = import(`../../games/${folderOf(given)}/guide/chapters.js`);
  const [guide, switches] = await Promise.all([loading, loadSwitches(given)]);
  const rules = allSwitches(given);
  const seats = Math.min(wished, Math.max(...catalogueOf(rules).seats));
  /** @type {Table} */
  const table = {
    rules,
    seats,
    players: words.players(presetName(rules), seats),
    says: (name) => wording(rules, name).says(rules[name]),
    shown: (name) => switches[name].example?.(rules[name], rules) ?? [],
  };
  const house =
    changed(rules).length > 0 &&
    h("section", { class: "guide-house" }, h("h3", {}, words.house(presetName(rules))), differences(rules));
  return {
    rules: [house, ...guide.ruleChapters(table).map(section)],
    advice: guide.adviceChapters(table).map(section),
  };
}

/** @param {{rules: Rules, seats: number}} table @returns {Promise<unknown>} resolves when the guide is closed */
export async function openGuide({ rules, seats }) {
  const pages = await lazily(pagesFor(rules, seats));
  if (document.querySelector("dialog.guide")) return;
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
