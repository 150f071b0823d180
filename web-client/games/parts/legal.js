// What the view allows just now.

import { current, myTurn } from "../../state/state.js";

/** @import {View} from "../../net/wire.js" */

/** @param {string} type @returns {any[]} */
export const legal = (type) => current().legal.filter((action) => action.type === type);

/** One is on turn, and has drawn. @param {View} view */
export const hasDrawn = (view) => myTurn(view) && view.phase === "play";
