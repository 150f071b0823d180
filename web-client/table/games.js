// The games that main.js has registered. Shared code reaches whatever is particular to a game through here.

import { folderOf } from "../net/config.js";
import { lazily } from "../state/lazy.js";
import { current } from "../state/state.js";

/** @import {Rules, View} from "../net/wire.js" */
/** @import {Entry, Game} from "./game.js" */

/** @type {Record<string, Entry>} */
const entries = {};
/** @type {Record<string, Game>} */
const loaded = {};

/** @param {Record<string, Entry>} games */
export const registerGames = (games) => Object.assign(entries, games);

/** @param {Rules} rules */
export const entryOf = (rules) => entries[folderOf(rules)];

/** What the start page and the lobby show of a preset. @param {Rules} rules */
export function tileOf(rules) {
  const { words, pictures } = entryOf(rules) ?? {};
  const { name = rules.preset, line = "" } = words?.presets[rules.preset] ?? {};
  return { ...words, name, line, cards: pictures?.[rules.preset] ?? [null] };
}

/** @param {Rules} rules */
export const presetName = (rules) => tileOf(rules).name;

/** Those of the match, or of one that would start now. @param {View} view @returns {Rules} */
export const rulesInForce = ({ rules, settings, status }) =>
  settings.slow && status === "lobby" ? { ...rules, ...entryOf(rules).slowSwitches } : rules;

/** Their names, in a game whose rounds differ. @param {Rules} rules */
export const roundsOf = (rules) => entryOf(rules)?.rounds?.(rules) ?? [];

/** A tie is played off by the last round's rules. @param {Rules} rules @param {number} round from 1 */
export const roundName = (rules, round) => roundsOf(rules).slice(0, round).at(-1);

/** No view reaches the state before its game is here. @param {Pick<View, "game">} view */
export const gameOf = ({ game }) => loaded[game];

export const tablePart = (view = current()) => gameOf(view).table;

/** @param {string} name */
export async function loadGame(name) {
  loaded[name] = await entries[name].game();
  return loaded[name];
}

/** Hands the views on in their order, each once its game is here. @param {(view: View) => void} receive */
export function onceLoaded(receive) {
  /** @type {View[]} */
  const waiting = [];
  return async (/** @type {View} */ view) => {
    if (waiting.push(view) > 1) return;
    while (waiting.length) {
      if (!gameOf(waiting[0])) await lazily(loadGame(waiting[0].game));
      receive(/** @type {View} */ (waiting.shift()));
    }
  };
}
