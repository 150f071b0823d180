// What the server tells the page before it has a room.

/** @import {Config, Rules} from "./wire.js" */

/** There once `loadConfig` has resolved. @type {Config} */
export let config;

export async function loadConfig() {
  config = await (await fetch("/config.json")).json();
}

/** Every switch of these rules, the preset's among them. @param {Rules} rules @returns {Rules} */
export const allSwitches = (rules) => ({ ...config.presets[rules.preset], ...rules });
