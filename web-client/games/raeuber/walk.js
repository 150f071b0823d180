// A hint's rearranging, taken one move at a time in the draft, by a button or by the player's own hand.

import { state } from "../../state/state.js";
import { cardText } from "../../ui/cards.js";
import { draftOf, meldsOf, putAllBack, revise, setTable } from "./draft.js";
import { words } from "./look.js";

/** @import {Hint} from "../../state/shapes.js" */
/** @import {Walk} from "./draft.js" */

/** Moves the walks of a hint that has just come into the draft. They start from the table as it is. */
export function takeUpHint() {
  const { walks, actions, reason } = /** @type {Hint & {walks?: Walk[]}} */ (state.hint ?? {});
  if (!walks?.length) return;
  putAllBack();
  revise({ hint: { walks, ending: actions.slice(walks.length) }, picked: [] }, { hint: { actions: [], reason } });
}

/** The same for the same melds, wherever they lie and whichever twin is in them. @param {Walk} walk @param {number[][]} melds */
const gist = (walk, melds) =>
  `${melds
    .flatMap((ids) =>
      ids.length
        ? ids
            .map((id) => walk.cards[id])
            .sort()
            .join("")
        : [],
    )
    .sort()}`;

/** The table before a step. @param {Walk} walk @param {number} at */
export const tableBefore = (walk, at) => walk.steps[at - 1]?.melds ?? walk.melds;

/** The walk and how many of its steps are made, while the draft is on its way. */
export function progress() {
  const walk = draftOf().hint?.walks[0];
  if (!walk) return undefined;
  const now = gist(
    walk,
    meldsOf().map(({ cards }) => cards),
  );
  const made = [walk, ...walk.steps].findLastIndex(({ melds }) => gist(walk, melds) === now);
  return made < 0 ? undefined : { walk, made };
}

/** The step that is due: its cards, and those that they are to join. */
export function nextStep() {
  const { walk, made = 0 } = progress() ?? {};
  const step = walk?.steps[made];
  if (!walk || !step) return undefined;
  const onto = tableBefore(walk, made)[step.to] ?? [];
  return { ...step, onto, number: made + 1, of: walk.steps.length, text: sentence(walk, made) };
}

/** @param {Walk} walk @param {number} at */
export function sentence(walk, at) {
  const { cards, from, to } = walk.steps[at];
  const text = (/** @type {number[]} */ ids) => words().list(ids.map((id) => cardText(walk.cards[id])));
  const onto = (tableBefore(walk, at)[to] ?? []).filter((id) => !cards.includes(id));
  return words().step(text(cards), from === null, text(onto));
}

export function takeStep() {
  const step = nextStep();
  if (step) setTable(step.melds, step.text);
}
