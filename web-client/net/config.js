// What the server tells the page before it has a room.

/** @import {Config, Rules} from "./wire.js" */

/** As in /config.json, which the server writes into the page. @type {Config} */
export const config = JSON.parse(document.getElementById("config")?.textContent ?? "");

/** Every switch of these rules, the preset's among them. @param {Rules} rules @returns {Rules} */
export const allSwitches = (rules) => ({ ...config.games[folderOf(rules)]?.presets[rules.preset], ...rules });

/** The folder of the game that these rules belong to. @param {Rules} rules */
export const folderOf = ({ preset }) =>
  Object.keys(config.games).find((game) => Object.hasOwn(config.games[game].presets, preset)) ?? "";

/** Each preset, in the server's order. @returns {Rules[]} */
export const presets = () =>
  Object.values(config.games).flatMap((game) => Object.keys(game.presets).map((preset) => ({ preset })));

/** The game's seats, and its usual number of them. @param {Rules} rules */
export function seatsOf(rules) {
  const { seats, default_seats } = config.games[folderOf(rules)];
  return { fewest: seats[0], most: Math.max(...seats), usual: default_seats };
}
