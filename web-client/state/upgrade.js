// Notices that the page is out of date, because it was left open or came from the browser's cache, and
// reloads when that disturbs nobody.

import { address, takeAddresses } from "../net/address.js";
import { config } from "../net/config.js";
import { myTurn, observers, state, update } from "./state.js";
import { recall, remember } from "./storage.js";

const QUIET_MS = 3000;
/** While nodes of two releases take turns to answer, the page must not reload over and over. */
const BETWEEN_RELOADS_MS = 20000;

let outdated = false;
let wasHealthy = true;
let lastInput = 0;

/** The configuration names the edition too. A 404 means that another program has this address now. */
async function isOutdated() {
  try {
    const response = await fetch(address("config.json"));
    if (response.status === 404) return true;
    const now = await response.json();
    if (now.edition && takeAddresses(now)) update();
    return JSON.stringify(now) !== JSON.stringify(config);
  } catch {
    return false;
  }
}

function reload() {
  if (Date.now() - recall("reloaded", 0) < BETWEEN_RELOADS_MS) return;
  remember("reloaded", Date.now());
  location.reload();
}

function isQuiet() {
  // A reload there would take the seat from the tab that has it.
  if (state.screen === "outside") return false;
  if (state.trouble || state.busy || state.pending || state.selected.length) return false;
  if (document.querySelector("dialog[open]")) return false;
  if ([...document.querySelectorAll("input")].some((box) => box.value !== box.defaultValue && box.type === "text")) {
    return false;
  }
  if (document.hidden) return true;
  return Date.now() - lastInput > QUIET_MS && !(state.view && myTurn(state.view));
}

export async function checkForUpgrade() {
  if (outdated || !(await isOutdated())) return;
  outdated = true;
  setInterval(() => isQuiet() && reload(), 200);
}

/** For when the player waits for a part that only the earlier edition had. */
export async function reloadIfOutdated() {
  if (await isOutdated()) reload();
}

export function watchForUpgrades() {
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => {
      lastInput = Date.now();
    });
  }
  // No node is upgraded without ending its connections.
  observers.add(() => {
    if (!state.trouble && !wasHealthy) checkForUpgrade();
    wasHealthy = !state.trouble;
  });
  document.addEventListener("visibilitychange", () => document.hidden || checkForUpgrade());
  checkForUpgrade();
}
