// Keeps the screen on while a round is being played.

import { observers, state } from "../state/state.js";

/** @type {WakeLockSentinel | undefined} */
let lock;
let asking = false;
let wasWanted = false;

const isWanted = () => state.view?.status === "playing" && state.screen === "room" && !document.hidden;

async function settle() {
  if (isWanted() && !asking && (!lock || lock.released)) {
    asking = true;
    // There is none over plain http, and a phone that saves power refuses it.
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    asking = false;
  }
  if (!isWanted()) lock?.release();
}

function follow() {
  if (isWanted() === wasWanted) return;
  wasWanted = isWanted();
  settle();
}

export function keepScreenAwake() {
  observers.add(follow);
  document.addEventListener("visibilitychange", follow);
  // Safari grants it only inside a tap, and a guest's round begins without one. So each tap asks, until it is held.
  for (const gesture of ["click", "keydown"]) addEventListener(gesture, settle, true);
}
