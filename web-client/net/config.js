// What the server tells the page before it has a room.

/** @import {Config, Rules} from "./wire.js" */

/** As in /config.json, which the server writes into the page. @type {Config} */
export const config = JSON.parse(document.getElementById("config")?.textContent ?? "");

/** Every switch of these rules, the preset's among them. @param {Rules} rules @returns {Rules} */
export const allSwitches = (rules) => ({ ...config.presets[rules.preset], ...rules });
