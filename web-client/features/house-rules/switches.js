// A game's switches as the page sees them: the values that the server offers, their words, and what differs from a preset.

import { explain } from "../../i18n/words.js";
import { config, folderOf } from "../../net/config.js";
import { entryOf, tileOf } from "../../table/games.js";
import words from "./en.js";

/** @import {Picture} from "./pictures.js" */
/** @import {Refusal} from "../../net/socket.js" */
/** @import {Rules, SwitchValue} from "../../net/wire.js" */
/** @import {Child} from "../../ui/dom.js" */

/**
 * An entry of SWITCHES in games/NAME/rules/switches.js.
 * @typedef {object} Switch
 * @property {string} group a key of the game's `groups` of words
 * @property {SwitchValue[]} [usual] offered beside a field for any number; without it, each value has a button
 * @property {(value: any, rules: Rules) => Picture[]} [example]
 * @property {(value: any, preset: Record<string, SwitchValue>) => Record<string, SwitchValue>} [along] other switches that it sets
 * @property {(props: {value: any, set: (value: any) => void}) => Child} [Control] in place of buttons and the sentence
 */

/**
 * A title, and for each value a short label and a sentence that stands alone.
 * @typedef {{title: string, label: (value: any) => string, says: (value: any) => string}} Wording
 * @typedef {Wording | {title: string, values: Record<string, [label: string, says: string]>}} SwitchWords
 */

/**
 * What games/NAME/rules/en.js holds at least.
 * @typedef {{switches: Record<string, SwitchWords>, groups: Record<string, string>, presets?: Record<string, string>}} GameWords
 */

/** @param {Rules} rules */
export const catalogueOf = (rules) => config.games[folderOf(rules)];

/** The preset's own switches. @param {Rules} rules */
export const presetOf = (rules) => catalogueOf(rules).presets[rules.preset];

/** By game. @type {Record<string, {SWITCHES: Record<string, Switch>, words: GameWords, wordsFor?: (rules: Rules) => GameWords}>} */
const loaded = {};

/** It has to come before whatever words a switch. @param {Rules} rules */
export async function loadSwitches(rules) {
  loaded[folderOf(rules)] = await entryOf(rules).switches();
  return loaded[folderOf(rules)].SWITCHES;
}

/** A game whose words depend on its switches has `wordsFor`. @param {Rules} rules */
export function gameWords(rules) {
  const game = loaded[folderOf(rules)];
  return game.wordsFor?.(rules) ?? game.words;
}

/** @param {Rules} rules @param {string} name @returns {Wording} */
export function wording(rules, name) {
  const found = gameWords(rules).switches[name] ?? words.switches[name];
  if (!("values" in found)) return found;
  return { title: found.title, label: (value) => found.values[value][0], says: (value) => found.values[value][1] };
}

/** Of a text, which has a pattern, only examples. @param {Rules} rules @param {string} name @returns {SwitchValue[]} */
export const valuesOf = (rules, name) =>
  catalogueOf(rules).switches[name].flatMap((value) => {
    if (!value || typeof value !== "object") return value;
    if ("pattern" in value) return value.examples;
    return Array.from({ length: value.to - value.from + 1 }, (_, at) => value.from + at);
  });

/** In any game. @param {string} name */
export const isSwitch = (name) => Object.values(config.games).some(({ switches }) => Object.hasOwn(switches, name));

/** Whether the game has this switch, with the value that the rules give it. @param {Rules} rules @param {string} name */
export function offered(rules, name) {
  const { switches } = catalogueOf(rules);
  if (!Object.hasOwn(switches, name)) return false;
  const [[first], value] = [switches[name], rules[name]];
  if (!first || typeof first !== "object" || !("pattern" in first)) return valuesOf(rules, name).includes(value);
  return typeof value === "string" && new RegExp(`^(?:${first.pattern})$`).test(value);
}

/** The first name in rules from a link or a file that means nothing here. @param {Rules} rules */
export const firstUnknown = (rules) =>
  folderOf(rules) ? Object.keys(rules).find((name) => name !== "preset" && !offered(rules, name)) : "preset";

/** The names of the switches that differ from the preset, in the order of their words. @param {Rules} rules */
export function changed(rules) {
  const preset = presetOf(rules);
  const names = Object.keys({ ...gameWords(rules).switches, ...words.switches });
  return names.filter((name) => name in rules && rules[name] !== preset[name]);
}

/** The preset and only what differs from it. @param {Rules} rules @returns {Rules} */
export const shortest = (rules) => ({
  preset: rules.preset,
  ...Object.fromEntries(changed(rules).map((name) => [name, rules[name]])),
});

/** Why the server will not have these rules. @param {Rules} rules @param {Refusal} refusal */
export const whyUnplayable = (rules, refusal) =>
  tileOf(rules).unplayable?.[/** @type {any} */ (refusal.details).why]?.(refusal.details) ?? explain(refusal);
