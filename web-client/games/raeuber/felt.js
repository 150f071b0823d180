// What Räuber-Rommé adds to the drawing of the table: one middle for all melds, tiles, and who has opened.

import { h } from "../../ui/dom.js";
import { Middle } from "./middle.js";

/** @import {View} from "../../net/wire.js" */

export { openedBadge as badges } from "../parts/lay.js";
export { laysOrDraws as stockAlone, look } from "./look.js";

/** @param {View} view */
export const middle = (view) => h(Middle, { key: "melds", view });
