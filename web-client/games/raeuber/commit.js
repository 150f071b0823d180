// Makes the draft real, or says what is still wrong with it and points there.

import { explain } from "../../i18n/words.js";
import { current, state, update } from "../../state/state.js";
import { decline, move, patiently } from "../../table/index.js";
import { draftOf, idOf, isDrafting, judge, placeOf, revise } from "./draft.js";
import { laysOrDraws, words } from "./look.js";
import { progress } from "./walk.js";

/** @import {Problem} from "./draft.js" */
/** @import {Refusals} from "../../table/index.js" */

const SHAKING = { translate: ["0", "-4px", "4px", "-3px", "3px", "0"] };

/** @satisfies {Refusals} */
export const refusals = {
  invalid_meld: ({ why }) => words().faults[why] ?? false,
  not_opened: () => words().openFirst,
  opening_too_low: ({ points, needed }) => words().tooLow(points, needed),
  draw_not_allowed: (_, view) => laysOrDraws(view) && words().stockEmpty,
  nothing_laid: () => words().addOne,
  table_card_missing: () => words().staysOnTable,
};

/** @param {Problem} problem */
export const describe = (problem) =>
  /** @type {Refusals} */ (refusals)[problem.code]?.(problem.details, current()) || explain(problem);

/** @param {number} place */
function pointTo(place) {
  const meld = document.querySelector(`#melds [data-meld="${place}"]`);
  meld?.scrollIntoView({ block: "nearest" });
  meld?.querySelector("button")?.focus();
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) meld?.animate(SHAKING, 400);
}

/** What is left of a hint that has been followed to the end of its present walk. */
function restOfHint() {
  const [{ hint }, at] = [draftOf(), progress()];
  return hint && at && at.made === at.walk.steps.length ? { ...hint, walks: hint.walks.slice(1) } : undefined;
}

/** Where there is no discard, one button lays and ends the turn, unless a hint has more to show. */
export const endsTurn = () => laysOrDraws(current()) && !restOfHint()?.walks.length;

export async function commit() {
  if (!isDrafting()) return decline(words().pickFirst);
  const laid = state.hand.filter((held) => placeOf(idOf(held)) >= 0);
  const [rest, passes] = [restOfHint(), endsTurn() && laid.length < state.hand.length];
  const made = await move("commit", laid, async () => {
    const { problem, actions } = await patiently(judge());
    if (!problem) return passes ? [...actions, { type: "pass" }] : actions;
    if (problem.code === "invalid_meld") pointTo(problem.details.meld);
    return decline(describe(problem));
  });
  if (!made || !rest || passes || state.view?.status !== "playing") return;
  if (rest.walks.length) revise({ hint: rest });
  else if (rest.ending.length) update({ hint: { actions: rest.ending, reason: "" } });
}
