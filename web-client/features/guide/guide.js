// "How to play": the table's own rules on one page, and advice on a second. The chapters come from the game's folder.

import { useLayoutEffect, useState } from "preact/hooks";
import { allSwitches } from "../../net/config.js";
import { lazily } from "../../state/lazy.js";
import { entryOf, presetName } from "../../table/games.js";
import { button } from "../../ui/controls.js";
import { sheet, showDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { differences } from "../house-rules/differences.js";
import { pictures } from "../house-rules/pictures.js";
import { catalogueOf, changed, loadSwitches, wording } from "../house-rules/switches.js";
import words from "./en.js";

/** @import {Chapter, Guide, Table} from "./chapters.js" */
/** @import {Picture} from "../house-rules/pictures.js" */
/** @import {Rules} from "../../net/wire.js" */
/** @import {Close} from "../../ui/dialog.js" */
/** @import {Child} from "../../ui/dom.js" */

/** @param {Chapter} chapter */
function section({ topic, title, parts }) {
  /** The sentences of each paragraph, and the pictures after it. @type {{sentences: string[], shown: Picture[]}[]} */
  const blocks = [{ sentences: [], shown: [] }];
  for (const part of parts) {
    const block = blocks[blocks.length - 1];
    if (typeof part === "string") block.sentences.push(`${part} `);
    else if (part) {
      block.shown = part;
      blocks.push({ sentences: [], shown: [] });
    }
  }
  const body = blocks.map(({ sentences, shown }) => [sentences.length > 0 && h("p", {}, sentences), pictures(shown)]);
  return h("section", { key: topic, "data-topic": topic }, h("h3", {}, title), body);
}

/** @param {Rules} given @param {number} wished seats, of which a game may have fewer */
async function pagesFor(given, wished) {
  /** @type {Promise<Guide>} */
  const loading = entryOf(given).guide();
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

/** @param {{pages: Record<"rules" | "advice", Child>, close: Close}} props */
function Pages({ pages, close }) {
  const [shown, show] = useState(/** @type {keyof typeof pages} */ ("rules"));
  useLayoutEffect(() => document.querySelector(".guide .dialog-body")?.scrollTo(0, 0), [shown]);
  const tabs = /** @type {const} */ (["rules", "advice"]).map((page) =>
    button(words.pages[page], () => show(page), { class: "quiet", "aria-pressed": page === shown }),
  );
  const body = h("div", { class: "guide-page", key: shown }, pages[shown]);
  return sheet({ title: words.title, close, above: h("div", { class: "guide-tabs" }, tabs), body });
}

/** @param {{rules: Rules, seats: number}} table @returns {Promise<unknown>} resolves when the guide is closed */
export async function openGuide({ rules, seats }) {
  const pages = await lazily(pagesFor(rules, seats));
  if (document.querySelector("dialog.guide")) return;
  return showDialog(words.title, "paper wide guide", (close) => h(Pages, { pages, close })).closed;
}
