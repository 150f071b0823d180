// The list of games to choose from: the presets, one's saved house rules, and those of a link.

import { rulesFromLink, savedRules } from "../../features/house-rules/saved.js";
import { t } from "../../i18n/words.js";
import { config } from "../../net/config.js";
import { picker } from "../../ui/controls.js";
/** @import {Rules} from "../../net/wire.js" */
import { lazily } from "../../ui/lazy.js";

/** Read now, since entering a room changes the address. */
export const linked = rulesFromLink(location);

/** @param {Rules} rules */
export const hasHouseRules = (rules) => Object.keys(rules).length > 1;

/** @param {Rules} rules */
export const presetName = (rules) => t.presets[rules.preset] ?? rules.preset;

/** @param {Rules} rules */
export const gameName = (rules) => (hasHouseRules(rules) ? t.withHouseRules(presetName(rules)) : presetName(rules));

/** @param {Rules} rules */
const spelt = (rules) => JSON.stringify(rules, Object.keys(rules).sort());

/** @param {Rules} chosen @param {(rules: Rules) => void} change */
export function gamePicker(chosen, change) {
  const presets = Object.keys(config.presets).map((preset) => ({ name: "", rules: { preset } }));
  /** @type {Record<string, string>} */
  const options = {};
  for (const game of [...presets, ...savedRules(), linked, { name: "", rules: chosen }]) {
    if (game) options[spelt(game.rules)] ??= game.name || gameName(game.rules);
  }
  return picker(t.game, options, spelt(chosen), (value) => change(JSON.parse(value)));
}

/** @param {Rules} rules @param {number} seats */
export const showGuide = async (rules, seats) =>
  (await lazily(import("../../features/guide/guide.js"))).openGuide({ rules, seats });
