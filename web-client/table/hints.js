// What is left of the coach's hint while the player follows it, in any order.

import { state } from "../state/state.js";
import { cardsKey } from "./splits.js";

/** @import {Action, Card} from "../net/wire.js" */
/** @import {Hint} from "../state/shapes.js" */

/** A hint is marked one action at a time. */
export const hintedNow = () => state.hint?.actions[0];

/** The action that is marked, if it has this type. @param {string} type @returns {any} */
export const hintedAs = (type) => (hintedNow()?.type === type ? hintedNow() : undefined);

/** @param {Action} action */
const gist = (action) => JSON.stringify(action, ["type", "from", "depth", "meld", "card"]);

/**
 * The actions that are left once these melds are laid, or null if the hint had others in mind.
 * @param {Action[]} actions @param {Card[][]} laid @param {number} first the number that the first new meld got
 */
function withoutMelds(actions, laid, first) {
  const planned = actions.flatMap((action) => ("melds" in action ? action.melds : []));
  const done = new Set();
  for (const cards of laid) {
    const meld = planned.find((each) => !done.has(each) && cardsKey(each) === cardsKey(cards));
    if (!meld) return null;
    done.add(meld);
  }
  // They lie in the order in which the player laid them, and the hint's lay-offs must find them there.
  const lying = [...new Set([...done, ...planned])];
  return actions.flatMap((action) => {
    if ("melds" in action) {
      const melds = action.melds.filter((meld) => !done.has(meld));
      return melds.length ? /** @type {Action} */ ({ ...action, melds }) : [];
    }
    const onNew = "meld" in action && action.meld >= first;
    return onNew ? { ...action, meld: first + lying.indexOf(planned[action.meld - first]) } : action;
  });
}

/** @param {Action[]} actions @param {Action} made */
function without(actions, made) {
  const at = actions.findIndex((action) => gist(action) === gist(made));
  return at < 0 ? null : actions.filter((_, other) => other !== at);
}

/** @param {Hint} hint @param {Action} made @param {number} melds how many lay on the table before */
export function hintAfter(hint, made, melds) {
  const actions = "melds" in made ? withoutMelds(hint.actions, made.melds, melds) : without(hint.actions, made);
  return actions?.length ? { actions, reason: "" } : null;
}

/** The cards that an action names, meld by meld. @param {Action} [action] @returns {Card[][]} */
export const lotsOf = (action) =>
  action && "card" in action ? [[action.card]] : action && "melds" in action ? action.melds : [];

/** @param {Action} [action] */
export const cardsOf = (action) => lotsOf(action).flat();
