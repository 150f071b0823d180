// The selected cards, and what the server says can be done with them.

import { request } from "../net/socket.js";
import { state, update } from "../state/state.js";
import { tablePart } from "./games.js";
import { cardsOf } from "./hints.js";
import { cardsIn } from "./splits.js";

/** @import {Held} from "../state/shapes.js" */

/** In the hand's order, which is how the player reads them. */
export const selectedInOrder = () => state.hand.filter((held) => state.selected.includes(held));

/** One selected card needs no preview, since `legal` says what it can do. */
function previewed() {
  const own = state.view?.status === "playing" && tablePart().previewed?.(state.view);
  return cardsIn(own || (state.selected.length > 1 ? selectedInOrder() : []));
}

/** `state.preview` is null until the answer for these very cards, at this very step, is here. */
export async function lookAhead() {
  const [cards, step] = [previewed(), state.view?.step];
  if (!cards.length) return;
  const preview = await request("preview", { cards }).catch(() => null);
  if (`${previewed()}` === `${cards}` && state.view?.step === step) update({ preview });
}

/** @param {Held[]} selected */
export function select(selected) {
  const hinted = state.hint?.actions.flatMap(cardsOf) ?? [];
  const hint = selected.every(({ card }) => hinted.includes(card)) ? state.hint : null;
  update({ selected, preview: null, hint, message: "", note: "" });
  lookAhead();
}

/** Selects all these cards, or lets them go if they all are. @param {Held[]} cards */
export function toggle(cards) {
  const others = state.selected.filter((held) => !cards.includes(held));
  select(cards.every((held) => state.selected.includes(held)) ? others : [...others, ...cards]);
}
