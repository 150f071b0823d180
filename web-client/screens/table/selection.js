// The selected cards, and what the server says can be done with them.

/** @import {Held} from "../../store/state.js" */
/** @import {Action, View} from "../../net/wire.js" */
import { request } from "../../net/socket.js";
import { current, state, update } from "../../store/state.js";
import { dealOf, handOf } from "./order.js";

/** Resolves when `state.preview` is that of the present selection. @type {Promise<void>} */
let previewing = Promise.resolve();
export const previewed = () => previewing;

/** In the hand's order, which is how the player reads them. */
export const selectedCards = () => state.hand.filter((held) => state.selected.includes(held)).map(({ card }) => card);

function lookAhead() {
  const cards = selectedCards();
  const asked = cards.length > 1 ? request("preview", { cards }).catch(() => null) : Promise.resolve(null);
  const mine = asked.then((preview) => {
    if (previewing === mine && preview !== state.preview) update({ preview });
  });
  previewing = mine;
}

/** @param {Held[]} selected */
export function select(selected) {
  // The old count stays until the new one comes, so that it does not flicker.
  const preview = selected.length > 1 && state.preview ? { ...state.preview, lay_offs: [] } : null;
  const hinted = JSON.stringify(hintedNow());
  const hint = selected.every(({ card }) => hinted.includes(card)) ? state.hint : null;
  update({ selected, preview, hint, message: "" });
  lookAhead();
}

/** @param {Held} held */
export const toggle = (held) =>
  select(state.selected.includes(held) ? state.selected.filter((other) => other !== held) : [...state.selected, held]);

/** What a new view changes about the hand. @param {View | null} before @param {View} view */
export function follow(before, view) {
  const sameDeal = !!before && dealOf(before) === dealOf(view);
  if (sameDeal && before.step === view.step) return {};
  const hand = handOf(view, sameDeal);
  // One card left selected through a draw would be discarded by a slow double tap on the pile.
  const drew = before?.phase === "draw" && view.turn === view.you && view.phase === "play";
  const stays = view.status === "playing" && !(drew && state.selected.length === 1);
  const selected = stays ? state.selected.filter((held) => hand.includes(held)) : [];
  queueMicrotask(lookAhead);
  const changes = {
    hand,
    selected,
    preview: selected.length > 1 ? state.preview : null,
    hint: null,
    discarding: false,
  };
  return before?.status === "playing" && before.you === view.you ? { ...changes, message: "" } : changes;
}

/** @template {Action["type"]} T @param {T} type */
export const legal = (type) =>
  /** @type {Extract<Action, {type: T}>[]} */ (current().legal.filter((action) => action.type === type));

/** The ways in which a meld on the table takes the selection, each a list of actions. @param {number} meld */
export function waysOnto(meld) {
  const cards = selectedCards();
  if (cards.length > 1)
    return (state.preview?.lay_offs ?? []).filter((way) => way.meld === meld).map((way) => way.actions);
  const single = [...legal("swap"), ...legal("lay_off")];
  return single.filter((action) => action.meld === meld && action.card === cards[0]).map((action) => [action]);
}

export const mayDiscardSelection = () =>
  state.selected.length === 1 && legal("discard").some(({ card }) => card === state.selected[0].card);

/** A hint is marked one action at a time. */
export const hintedNow = () => state.hint?.actions.slice(0, 1) ?? [];

/** The melds that take the selection. */
export const takers = () => [...current().melds.keys()].filter((meld) => waysOnto(meld).length);
