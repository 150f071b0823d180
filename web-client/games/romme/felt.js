// What Rommé adds to the drawing of the table: who has opened, and who knocks for a discard.

import { allSwitches } from "../../net/config.js";
import * as claims from "../parts/claims.js";
import { openedBadge } from "../parts/lay.js";

/** @import {Felt} from "../../table/index.js" */

/** @type {Required<Felt>["badges"]} */
export const badges = (view, at) => [
  ...claims.badges(view, at),
  ...(allSwitches(view.rules).opening ? openedBadge(view, at) : []),
];
