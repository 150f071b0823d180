// Waits for one of the few large parts that a table can do without: the editor, the guide, the replay, another game.

import words from "./session.en.js";
import { state, update } from "./state.js";
import { reloadIfOutdated } from "./upgrade.js";

const SLOW_MS = 1000;

/** @type {Set<Promise<unknown>>} */
const awaited = new Set();

/**
 * A download that fails is tried until it works, so this says that the tap was heard, and never rejects.
 * A second tap meanwhile comes to nothing, so that one dialog opens and not two.
 * @template T @param {Promise<T>} loading an `import()` @returns {Promise<T>}
 */
export async function lazily(loading) {
  if (awaited.has(loading)) return new Promise(() => {});
  awaited.add(loading);
  const timer = setInterval(() => {
    update({ message: words.loading });
    reloadIfOutdated();
  }, SLOW_MS);
  const part = await loading;
  awaited.delete(loading);
  clearInterval(timer);
  if (state.message === words.loading) update({ message: "" });
  return part;
}
