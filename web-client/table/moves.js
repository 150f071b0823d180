// Makes one move at a time, with the cards and the table as they were at the tap.

import { explain } from "../i18n/words.js";
import { Refusal, request } from "../net/socket.js";
import { current, observers, state, until, update } from "../state/state.js";
import { tablePart } from "./games.js";
import { hintAfter } from "./hints.js";
import { markSent } from "./order.js";

/** @import {Action} from "../net/wire.js" */
/** @import {Held} from "../state/shapes.js" */

/** A quicker answer needs no word about waiting. */
const SLOW_AFTER = 500;

/** Shows the move as waiting if the server takes its time. @template T @param {Promise<T>} answer */
export function patiently(answer) {
  const timer = setTimeout(() => update({ slow: true }), SLOW_AFTER);
  return answer.finally(() => {
    clearTimeout(timer);
    if (state.slow) update({ slow: false });
  });
}

/** @param {Action[]} actions @param {number} step */
async function sendInTurn(actions, step) {
  for (const action of actions) {
    if (!state.view) return;
    const { version, melds } = state.view;
    await request("act", { step, action });
    // A move out of turn makes no step, and is always alone.
    const last = action === actions.at(-1);
    await until(() => !state.view || (last ? state.view.version > version : state.view.step > step));
    step += 1;
    if (state.hint) update({ hint: hintAfter(state.hint, action, melds.length) });
  }
}

/** A question about a move closes once the table has moved on. @template T @param {() => T} decide @param {number} step */
async function unlessOvertaken(decide, step) {
  const closeQuestion = () => state.view?.step !== step && document.querySelector("dialog")?.close();
  observers.add(closeQuestion);
  try {
    return await decide();
  } finally {
    observers.delete(closeQuestion);
  }
}

/**
 * True if all of it was accepted. Should the table move on meanwhile, the server refuses the old step.
 * @param {string} control what was tapped, and now shows as busy
 * @param {Held[]} cards those that would leave the hand
 * @param {() => any[] | null | Promise<any[] | null>} decide gives the actions, and may ask the server or the player first
 * @param {(reason: string) => unknown} [tell] shows a refusal
 */
export async function move(control, cards, decide, tell = decline) {
  if (state.pending) return false;
  const view = current();
  update({ pending: { control, cards }, message: "", note: "" });
  try {
    const actions = await unlessOvertaken(decide, view.step);
    if (!actions) return false;
    markSent([...state.rack.sent, ...cards]);
    await patiently(sendInTurn(actions, view.step));
    return true;
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    if (state.view?.hand) markSent(state.rack.sent.filter((held) => !cards.includes(held)));
    tell(tablePart(view).refusals[refusal.code]?.(refusal.details, view) || explain(refusal));
    return false;
  } finally {
    update({ pending: null });
  }
}

/** @param {string} control */
export const isBusy = (control) => state.pending?.control === control;

/** Says why a tap does nothing. @param {string} message */
export function decline(message) {
  update({ message });
  return null;
}
