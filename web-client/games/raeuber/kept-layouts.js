// Where the melds lay, so that they lie there again after a reload, or when the phone is turned back.

import { recall, remember } from "../../state/storage.js";

/** @import {View} from "../../net/wire.js" */
/** @import {Layout} from "./layout.js" */

/** For some tables that play over days, each upright and on its side. */
const KEPT = 8;

/** @param {View} view @param {number} width */
const keyOf = ({ room, match, round }, width) => [room, match, round, width].join("/");

/** @returns {[string, Layout][]} the newest first */
const stored = () => recall("layouts", []);

/** @param {View} view @param {number} width */
export const keptLayout = (view, width) => new Map(stored()).get(keyOf(view, width));

/** @param {View} view @param {Layout} layout */
export function keepLayout(view, layout) {
  const key = keyOf(view, layout.width);
  remember("layouts", [[key, layout], ...stored().filter(([other]) => other !== key)].slice(0, KEPT));
}
