// What Contract Rummy adds to the drawing of the table: the contract's outlines, who has met it, and who claims.

import { h } from "../../ui/dom.js";
import * as claims from "../parts/claims.js";
import { openedBadge } from "../parts/lay.js";
import { factsOf, hasOpened } from "./opening.js";
import { Outlines } from "./outlines.js";

/** @import {View} from "../../net/wire.js" */
/** @import {Felt} from "../../table/index.js" */

/** @type {Required<Felt>["badges"]} */
export const badges = (view, at) => [...claims.badges(view, at), ...openedBadge(view, at)];

/** @param {View} view */
export const task = (view) =>
  view.status === "playing" && !hasOpened(view) && h(Outlines, { key: factsOf(view).contract, view });
