// The order of one's hand: sorted, or arranged by the player and kept through draws and reloads.

/** @import {Held} from "../../store/state.js" */
/** @import {Card, View} from "../../net/wire.js" */
import { allSwitches } from "../../net/config.js";
import { prefer, preferences, savedSeat, saveSeat } from "../../store/saved.js";
import { current, state, update } from "../../store/state.js";
import { travel } from "./motion.js";

let count = 0;

/** @param {View} view */
export const dealOf = (view) => `${view.match}/${view.round}/${view.you}`;

/** @param {View} view */
function ownOrder(view) {
  const order = savedSeat(view.room)?.order;
  return order?.deal === dealOf(view) ? order.cards : null;
}

/** @param {Held[]} hand @param {View} view */
function sorted(hand, view) {
  const ranks = allSwitches(view.rules).ace === "low" ? "A23456789TJQK" : "23456789TJQKA";
  /** @param {Held} held */
  const place = ({ card }) => {
    const [rank, suit] = [ranks.indexOf(card[0]), "CHSD".indexOf(card[1])];
    return card === "JK" ? 99 : preferences.sort === "suit" ? suit * 13 + rank : rank * 4 + suit;
  };
  return [...hand].sort((a, b) => place(a) - place(b));
}

/** @param {Card} card @returns {Held} */
const hold = (card) => ({ id: ++count, card });

/** The view's hand, in which the cards held before keep their places. @param {View} view @param {boolean} sameDeal */
export function handOf(view, sameDeal) {
  const own = ownOrder(view);
  const before = sameDeal ? state.hand : (own ?? []).map(hold);
  const fresh = [...(view.hand ?? [])];
  // Of twins, the selected one is the one that was played.
  const selectedLast = [...before].sort((a, b) => +state.selected.includes(a) - +state.selected.includes(b));
  const kept = selectedLast.filter(({ card }) => fresh.includes(card) && fresh.splice(fresh.indexOf(card), 1));
  const hand = [...before.filter((held) => kept.includes(held)), ...fresh.map(hold)];
  if (own) keep(hand, view);
  return own ? hand : sorted(hand, view);
}

/** @param {Held[]} hand @param {View} view */
const keep = (hand, view) =>
  saveSeat(view.room, { order: { deal: dealOf(view), cards: hand.map(({ card }) => card) } });

/** The sorting that the button offers. */
export const nextSort = () => (ownOrder(current()) ? preferences.sort : preferences.sort === "suit" ? "rank" : "suit");

export function sortHand() {
  prefer({ sort: nextSort() });
  saveSeat(current().room, { order: undefined });
  travel([], () => update({ hand: sorted(state.hand, current()) }));
}

/** @param {Held} held @param {number} place */
export function moveCard(held, place) {
  if (!state.hand.includes(held)) return;
  const hand = state.hand.filter((other) => other !== held);
  hand.splice(Math.max(0, place), 0, held);
  keep(hand, current());
  travel([], () => update({ hand }));
}
