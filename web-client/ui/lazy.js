// Fetches the few large parts that a table can do without: a game's own, the editor, the guide and the replay.

import { request } from "../net/socket.js";
import { recall, remember } from "../store/storage.js";

/**
 * A browser never again tries a module that failed to load, say in a tunnel. So once the server answers, the page
 * reloads, which returns to the same seat; but not over and over.
 * @template T @param {Promise<T>} loading @returns {Promise<T>}
 */
export const lazily = (loading) =>
  loading.catch(async (failure) => {
    await request("ping");
    if (Date.now() - recall("reloaded", 0) < 20000) throw failure;
    remember("reloaded", Date.now());
    location.reload();
    return new Promise(() => {});
  });
