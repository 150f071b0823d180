// The games, by the name that a view gives. Shared screens reach whatever is particular to a game through here.

/** @import {View} from "../net/wire.js" */
import { lazily } from "../ui/lazy.js";
import * as romme from "./romme/game.js";

/**
 * What a folder's game.js exports: one part for each shared screen that has to ask.
 * @typedef {object} Game
 * @property {import("../screens/table/table.js").Felt} felt
 * @property {import("../screens/table/targets.js").TablePart} table
 * @property {{layout: import("../features/fair/shuffle.js").LayoutOf}} deal
 * @property {import("../screens/room/result/outcome.js").ResultPart} result
 */

/** Those that are fetched when first needed. @type {Map<string, Game>} */
const fetched = new Map();

/** @param {string} name */
const find = (name) => (name === "romme" ? romme.game : fetched.get(name));

/** No view reaches the state before its game is here. @param {Pick<View, "game">} view */
export const gameOf = ({ game }) => /** @type {Game} */ (find(game));

/** @param {string} name @returns {Promise<Game>} */
export async function loadGame(name) {
  if (!find(name)) fetched.set(name, (await import(`./${name}/game.js`)).game);
  return gameOf({ game: name });
}

/** Hands the views on in their order, each once its game is here. @param {(view: View) => void} receive */
export function onceLoaded(receive) {
  /** @type {View[]} */
  const waiting = [];
  return async (/** @type {View} */ view) => {
    if (waiting.push(view) > 1) return;
    while (waiting.length) {
      if (!gameOf(waiting[0])) await lazily(loadGame(waiting[0].game));
      receive(/** @type {View} */ (waiting.shift()));
    }
  };
}
