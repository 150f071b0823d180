// What the start page and the lobby know of each game without loading it: its presets' names, lines and pictures.

import { wordsOf } from "../i18n/words.js";
import { config } from "../net/config.js";
/** @import {Card, Rules} from "../net/wire.js" */
import * as gin from "./gin/tile.js";
import * as romme from "./romme/tile.js";
import * as rum500 from "./rum500/tile.js";

/**
 * The words in a game's tile.en.js.
 * @typedef {object} TileWords
 * @property {Record<string, {name: string, line: string}>} presets
 * @property {Record<string, string>} keyFigures the switches that the lobby shows as figures
 * @property {string} [feat] the name of the ending that the standings count, if the game has one
 */

/** Each preset's cards, to be fanned out; null is a card's back. @type {Record<string, (Card | null)[]>} */
const PICTURES = { ...romme.pictures, ...gin.pictures, ...rum500.pictures };

/** The folder of the game that these rules belong to. @param {Rules} rules */
export const folderOf = ({ preset }) =>
  Object.keys(config.games).find((game) => Object.hasOwn(config.games[game].presets, preset)) ?? "";

/** Each preset, in the server's order. @returns {Rules[]} */
export const presets = () =>
  Object.values(config.games).flatMap((game) => Object.keys(game.presets).map((preset) => ({ preset })));

/** @param {Rules} rules */
export function tileOf(rules) {
  const game = folderOf(rules);
  /** @type {Partial<TileWords>} */
  const words = wordsOf(`games/${game}/tile`);
  const { name = rules.preset, line = "" } = words.presets?.[rules.preset] ?? {};
  return { name, line, cards: PICTURES[rules.preset] ?? [null], keyFigures: words.keyFigures ?? {}, feat: words.feat };
}
