// Lists where a table's rules differ from their preset.

import { t, wordsOf } from "../../i18n/words.js";
/** @import {Rules} from "../../net/wire.js" */
import { config } from "../../net/config.js";
import { h } from "../../ui/dom.js";
import { changed, offered } from "./switches.js";

/** @type {typeof import("./en.js").default} */
const words = wordsOf("features/house-rules");

/** @param {Rules} rules */
export function differences(rules) {
  const unknown = Object.entries(rules).find(([name, value]) => !offered("", name, value));
  if (unknown) return h("p", { class: "error" }, words.unknown(unknown.join(" = ").slice(0, 60)));
  const preset = t.presets[rules.preset];
  const lines = changed(rules).map((name) => {
    const { says, label } = words.switches[name];
    const usual = `${preset}: ${label(config.presets[rules.preset][name])}`;
    return h("li", { "data-switch": name }, says(rules[name]), " ", h("small", {}, usual));
  });
  if (!lines.length) return h("p", { class: "muted" }, words.unchanged(preset));
  return h("ul", { class: "differences", "aria-label": words.differences(preset) }, lines);
}
