// Fetches rest.js: early enough that nobody waits for it, and late enough that it does not hold up a first deal.

import { lazily } from "../state/lazy.js";
import { update } from "../state/state.js";

/** @typedef {typeof import("./rest.js")} Rest */

/** @type {Rest | undefined} */
let arrived;
let missed = false;

export async function fetchRest() {
  if (arrived) return arrived;
  arrived = await import("./rest.js");
  update();
  return arrived;
}

/** For a tap. */
export const rest = async () => arrived ?? lazily(import("./rest.js"));

/** For drawing: nothing until it is here, and then the screen is drawn again.
 * It does not wait through `rest`, where a tap in the meantime would count as a second one. */
export function restIfHere() {
  if (!arrived && !missed) {
    missed = true;
    lazily(fetchRest());
  }
  return arrived;
}
