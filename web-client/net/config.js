// What the server tells the page before it has a room.

/** @import {Config, Rules} from "./wire.js" */

/** As in /config.json, which the server writes into the page. @type {Config} */
export const config = JSON.parse(document.getElementById("config")?.textContent ?? "");

/** Every switch of these rules, the preset's among them. @param {Rules} rules @returns {Rules} */
export function allSwitches(rules) {
  const game = Object.values(config.games).find(({ presets }) => rules.preset in presets);
  return { ...game?.presets[rules.preset], ...rules };
}
