// The end of a turn: the discard, and the button that leads to it.

import { explain } from "../../i18n/words.js";
import { preferences } from "../../state/saved.js";
import { current, myTurn, state, update } from "../../state/state.js";
import {
  asMeld,
  bestMelds,
  cardsIn,
  decline,
  groups,
  hintedAs,
  isBusy,
  mainButton,
  move,
  select,
  toggle,
} from "../../table/index.js";
import { cardText } from "../../ui/cards.js";
import words from "./en.js";
import { hasDrawn, legal } from "./legal.js";
import { confirmDiscard } from "./questions.js";

/** @import {Card, View} from "../../net/wire.js" */
/** @import {Held} from "../../state/shapes.js" */

/** @param {Card} card */
const mayDiscard = (card) => legal("discard").some((action) => action.card === card);

export const mayDiscardSelection = () => state.selected.length === 1 && mayDiscard(state.selected[0].card);

/** What has to be done before any card may be discarded, if anything. @param {View} view */
export function duty(view) {
  if (!hasDrawn(view)) return "";
  if (view.debts.length) return legal("return_joker").length ? words.jokerOwed : words.jokerStuck;
  return view.owed ? words.layTaken(cardText(view.owed)) : "";
}

/** The cards of that duty. @param {View} view @returns {Card[]} */
export const owed = (view) =>
  hasDrawn(view) ? [...(view.owed ? [view.owed] : []), ...view.debts.map(() => "JK")] : [];

/** Why the player may not want to part with a card. @param {Held} held */
function worth(held) {
  const { card } = held;
  if (card === "JK") return words.jokerIsUseful;
  if ([...legal("lay_off"), ...legal("swap")].some((action) => action.card === card)) return words.couldLayOff;
  const copies = (/** @type {Card[]} */ cards) => cards.filter((each) => each === card).length;
  const melded = bestMelds(current(), state.hand)?.flat() ?? [];
  // A twin can take its place, and where all cards lie in melds one of them has to go.
  const needed = copies(melded) === copies(cardsIn(state.hand));
  const grouped = groups().some((group) => group.includes(held) && asMeld(group));
  return (needed || grouped) && melded.length < state.hand.length ? words.breaksMeld : "";
}

/** @param {Held} held */
export async function discard(held) {
  if (state.pending) return;
  select([held]);
  const { card } = held;
  const hinted = !!hintedAs("discard");
  const doubt = preferences.askBeforeDiscard && mayDiscard(card) && !hinted && worth(held);
  await move("discard", [held], async () =>
    !doubt || (await confirmDiscard(card, doubt)) ? [{ type: "discard", card }] : null,
  );
  update({ discarding: false });
}

export const discardSelection = () =>
  state.selected.length === 1 ? discard(state.selected[0]) : decline(duty(current()) || words.selectOne);

/** A card of the hand. @param {Held} held */
export const card = (held) => ({
  onclick: () => (state.discarding ? discard(held) : toggle([held])),
  target: state.discarding && mayDiscard(held.card),
});

/** "Done": discards the one selected card, or else asks for it. */
export function finish() {
  const view = current();
  if (state.pending) return;
  if (!hasDrawn(view)) return decline(explain({ code: myTurn(view) ? "wrong_phase" : "not_your_turn" }));
  if (state.discarding) return update({ discarding: false });
  if (mayDiscardSelection()) return discard(state.selected[0]);
  if (duty(view)) return decline(duty(view));
  select([]);
  update({ discarding: true });
}

/** @param {View} view @param {() => unknown} onclick @param {boolean} rivalled another button is the likelier one */
export function doneButton(view, onclick, rivalled) {
  const throwing = !state.discarding && mayDiscardSelection();
  const label = throwing ? words.discard : state.discarding ? words.notDone : words.done;
  return mainButton(label, throwing ? cardText(state.selected[0].card) : "", onclick, {
    class: throwing && !rivalled ? "main primary" : "main plain",
    key: "done",
    "aria-disabled": !hasDrawn(view),
    "aria-busy": isBusy("discard"),
  });
}
