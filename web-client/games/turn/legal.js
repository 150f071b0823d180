// What the view allows just now.

/** @import {Action, View} from "../../net/wire.js" */
import { current, myTurn } from "../../store/state.js";

/** @template {Action["type"]} T @param {T} type */
export const legal = (type) =>
  /** @type {Extract<Action, {type: T}>[]} */ (current().legal.filter((action) => action.type === type));

/** One is on turn, and has drawn. @param {View} view */
export const hasDrawn = (view) => myTurn(view) && view.phase === "play";
