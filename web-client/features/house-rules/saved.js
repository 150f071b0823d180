// Named house rules, as the browser keeps them and as links carry them: /#rules=romme&name=Oma&jokers=6

/** @import {Rules} from "../../net/wire.js" */
import { recall } from "../../store/storage.js";

/** @typedef {{name: string, rules: Rules}} Named */

export const savedRules = () => recall("house-rules", /** @type {Named[]} */ ([]));

/** The rules as written: only `check_rules` can say whether they are sound. @param {{hash: string}} link */
export function rulesFromLink({ hash }) {
  const { rules: preset, name = "", ...written } = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  if (!preset) return null;
  /** @type {Rules} */
  const rules = { preset };
  for (const [key, text] of Object.entries(written)) {
    rules[key] = /^(true|false|null|0|[1-9]\d*)$/.test(text) ? JSON.parse(text) : text;
  }
  return { name: name.slice(0, 40), rules };
}
