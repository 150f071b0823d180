// The switches as the page sees them: their order, the values that the server offers, and what differs from a preset.

/** @import {Rules, SwitchValue} from "../../net/wire.js" */
import { config } from "../../net/config.js";

/** What households disagree about most comes first. @type {Record<string, string[]>} */
export const GROUPS = {
  common: ["opening", "jokers", "ace", "jokers_in_meld", "doubling", "match_points", "match_rounds"],
  cards: ["hand_size", "decks", "stock_rebuilds"],
  turn: ["take_discard", "throw_back", "discard_joker", "final_discard"],
  laying: ["lay_off_unopened", "set_swap", "whole_hand_opens"],
  scoring: ["ace_penalty", "joker_penalty"],
};

/** @param {string} name @returns {SwitchValue[]} */
export const valuesOf = (name) =>
  config.switches[name].flatMap((value) =>
    value && typeof value === "object"
      ? Array.from({ length: value.to - value.from + 1 }, (_, at) => value.from + at)
      : value,
  );

/** @param {string} name */
export const isSwitch = (name) => Object.hasOwn(config.switches, name);

/** A link can say anything. @param {string} _preset @param {string} name @param {SwitchValue} value */
export const offered = (_preset, name, value) =>
  name === "preset"
    ? Object.hasOwn(config.presets, String(value))
    : Object.hasOwn(config.switches, name) && valuesOf(name).includes(value);

/** The names of the switches that differ from the preset. @param {Rules} rules */
export const changed = (rules) =>
  Object.values(GROUPS)
    .flat()
    .filter((name) => name in rules && rules[name] !== config.presets[rules.preset][name]);

/** The preset and only what differs from it. @param {Rules} rules @returns {Rules} */
export const shortest = (rules) => ({
  preset: rules.preset,
  ...Object.fromEntries(changed(rules).map((name) => [name, rules[name]])),
});
