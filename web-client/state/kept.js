// Lists that must outlive the browser's script storage. Each has a second copy in cookies that the server sets.

import { restored } from "./session.js";
import { update } from "./state.js";
import { recall, remember } from "./storage.js";

/** Writing the copy again makes it last for another 400 days. */
const RENEW_AFTER = 7 * 24 * 3600 * 1000;

/**
 * @template T
 * @typedef {object} Kind
 * @property {string} key in script storage
 * @property {"results" | "rules" | "days"} cookies
 * @property {(list: T[]) => unknown[]} pack what the copy holds of them, the dearest first
 * @property {(packed: any[], own: T[]) => T[]} restore the copy, joined with what has come since the storage was cleared
 */

/** @type {(() => Promise<void>)[]} */
const savers = [];

/** @template T @param {Kind<T>} kind */
export function keptList({ key, cookies, pack, restore }) {
  /** When the copy was written; 0 if it is behind, and null if it has yet to be read. */
  const savedAt = `${key}-saved`;
  const read = () => recall(key, /** @type {T[]} */ ([]));

  async function bringUpToDate() {
    const at = recall(savedAt, /** @type {number | null} */ (null));
    if (at !== null && Math.abs(Date.now() - at) < RENEW_AFTER) return;
    const jar = await import("./cookie-jar.js");
    if (at === null) {
      remember(key, restore(await jar.read(cookies), read()));
      remember(savedAt, 0);
      update();
    }
    const list = read();
    // An empty list is written only where its last entry was taken out.
    if (list.length || at === 0) await jar.write(cookies, pack(list));
    if (JSON.stringify(list) === JSON.stringify(read())) remember(savedAt, Date.now());
  }

  /** One at a time. What fails is done with the next change or visit. */
  let latest = Promise.resolve();
  const save = () => {
    latest = latest.then(bringUpToDate).catch(() => {});
    return latest;
  };
  savers.push(save);

  /** @param {T[]} list */
  function write(list) {
    remember(key, list);
    if (recall(savedAt, null) !== null) remember(savedAt, 0);
    save();
  }
  return { read, write };
}

/** Takes from the cookies what the storage has lost. A first visit has none to ask for. */
export async function restoreLists() {
  if (await restored) await Promise.all(savers.map((save) => save()));
}
