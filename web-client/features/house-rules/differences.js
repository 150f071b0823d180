// Lists where a table's rules differ from their preset.

import { presetName } from "../../table/games.js";
import { h } from "../../ui/dom.js";
import words from "./en.js";
import { changed, presetOf, wording } from "./switches.js";

/** @import {Rules} from "../../net/wire.js" */

/** "Rommé: 40 points". @param {Rules} rules @param {string} name */
export const presetSays = (rules, name) => `${presetName(rules)}: ${wording(rules, name).label(presetOf(rules)[name])}`;

/** @param {Rules} rules as the server gave them */
export function differences(rules) {
  const lines = changed(rules).map((name) =>
    h(
      "li",
      { "data-switch": name },
      wording(rules, name).says(rules[name]),
      " ",
      h("small", {}, presetSays(rules, name)),
    ),
  );
  if (!lines.length) return h("p", { class: "muted" }, words.unchanged(presetName(rules)));
  return h("ul", { class: "differences", "aria-label": words.differences(presetName(rules)) }, lines);
}
