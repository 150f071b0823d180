// Keeps the rack in step with the hand through draws, undos and reloads.

import { allSwitches } from "../net/config.js";
import { preferences, savedSeat, saveSeat } from "../state/saved.js";
import { current, myTurn, state, update } from "../state/state.js";
import { tablePart } from "./games.js";
import { slide } from "./motion.js";
import { allIn, byMelds, only, pick } from "./rack.js";
import { lookAhead } from "./selection.js";
import { askSplit, bestMelds, cardsIn } from "./splits.js";

/** @import {View} from "../net/wire.js" */
/** @import {Held, Rack, SavedOrder} from "../state/shapes.js" */

/** @param {View} view */
export const dealOf = (view) => `${view.match}/${view.round}/${view.you}`;

/** Sorting by melds is help from the server, unless the game shows them anyway. @param {View} view */
export const maySortByMelds = (view) => view.settings.hints || !!tablePart(view).ownMelds;

/** The groups that show, each with the cards that are in the hand. */
export const groups = () => only(state.rack, (held) => state.hand.includes(held)).groups;

/** Where a card sorts. @param {View} view @param {"suit" | "rank"} by */
function sortKey(view, by) {
  const { ace = "low" } = allSwitches(view.rules);
  const ranks = ace === "low" ? "A23456789TJQK" : "23456789TJQKA";
  return (/** @type {Held} */ { card }) => {
    const [rank, suit] = [ranks.indexOf(card[0]), "CHSD".indexOf(card[1])];
    return card === "JK" ? 99 : by === "suit" ? suit * 13 + rank : rank * 4 + suit;
  };
}

/** Does what the rack's mode asks, and saves the outcome. @param {Rack} rack @param {Held[]} held @param {View} view */
function settled(rack, held, view) {
  if (rack.mode === "melds" && !maySortByMelds(view)) rack = { ...rack, mode: "sorted" };
  const melds = rack.mode === "melds" && bestMelds(view, held);
  if (melds) {
    const rank = sortKey(view, "rank");
    const lowest = (/** @type {Held[]} */ group) => Math.min(...group.map(rank));
    rack = byMelds(rack, held, melds);
    rack.groups.sort((a, b) => lowest(a) - lowest(b));
  }
  if (rack.mode !== "own") {
    const key = sortKey(view, preferences.sort);
    rack = { ...rack, loose: [...rack.loose].sort((a, b) => key(a) - key(b) || a.id - b.id) };
  }
  const all = allIn(rack);
  const placesOf = (/** @type {Held[]} */ some) => some.map((each) => all.indexOf(each));
  /** @type {SavedOrder} */
  const order = {
    deal: dealOf(view),
    cards: cardsIn(all),
    groups: rack.groups.map((group) => group.length),
    played: placesOf(all.filter((each) => !held.includes(each))),
    sent: placesOf(rack.sent),
    fresh: placesOf(rack.fresh),
    turns: view.turns,
    mode: rack.mode,
  };
  saveSeat(view.room, { order });
  return { rack, hand: all.filter((each) => held.includes(each)) };
}

/** The rack as it was saved for this deal, or else an empty one. @param {View} view
 * @returns {{rack: Rack, hand: Held[], turns?: number}} */
function restored(view) {
  const order = savedSeat(view.room)?.order;
  if (order?.deal !== dealOf(view)) {
    const melds = preferences.byMelds[view.game] ?? !!tablePart(view).ownMelds;
    return { rack: { groups: [], loose: [], mode: melds ? "melds" : "sorted", sent: [], fresh: [] }, hand: [] };
  }
  const loose = order.cards.map((card, at) => ({ id: state.lastId + at + 1, card }));
  const hand = loose.filter((_, at) => !order.played?.includes(at));
  const [sent, fresh] = [order.sent, order.fresh].map((places = []) => places.flatMap((at) => loose[at] ?? []));
  const groups = (order.groups ?? []).map((size) => loose.splice(0, size));
  return { rack: { groups, loose, mode: order.mode ?? "own", sent, fresh }, hand, turns: order.turns };
}

/** The view's hand, in which the cards held before keep their places. @param {View} view @param {boolean} sameDeal */
export function handOf(view, sameDeal) {
  const { rack, hand, turns } = sameDeal ? { ...state, turns: current().turns } : restored(view);
  const midTurn = myTurn(view) && turns === view.turns;
  // Of twins, the one that was sent has gone, or else a loose one. An undo returns the one that was sent last.
  const doubt = (/** @type {Held} */ held) => {
    if (!hand.includes(held)) return 3 + rack.sent.length - rack.sent.indexOf(held);
    return rack.sent.includes(held) ? 2 : Number(rack.loose.includes(held));
  };
  const likeliest = [...(midTurn ? allIn(rack) : hand)].sort((a, b) => doubt(a) - doubt(b) || a.id - b.id);
  const kept = pick(likeliest, view.hand);
  const gained = [...view.hand];
  for (const { card } of kept) gained.splice(gained.indexOf(card), 1);
  const highest = Math.max(state.lastId, ...allIn(rack).map(({ id }) => id));
  const came = gained.map((card, at) => ({ id: highest + at + 1, card }));
  const rest = midTurn ? rack : only(rack, (held) => kept.includes(held));
  const returned = kept.filter((held) => !hand.includes(held));
  const sent = rack.sent.filter((held) => allIn(rest).includes(held) && !returned.includes(held));
  // The view names one drawn card. It names none out of turn, after the turn, or if several came from a pile.
  const unnamed = sameDeal && view.events.length > 0 && (came.length > 1 || !myTurn(view));
  const isDrawn = (/** @type {Held} */ { card }) => card === view.drawn;
  const drawn = unnamed ? came : [...came, ...(rack.fresh.some(isDrawn) ? [] : returned)].filter(isDrawn).slice(0, 1);
  const turnEnded = !midTurn && kept.length < allIn(rack).length;
  const fresh = drawn.length || turnEnded ? drawn : rack.fresh;
  const next = settled({ ...rest, loose: [...rest.loose, ...came], sent, fresh }, [...kept, ...came], view);
  return { ...next, came, lastId: highest + came.length };
}

/** Saved before the move is sent, since its answer may come only after a reload. @param {Held[]} sent */
export const markSent = (sent) => update(settled({ ...state.rack, sent }, state.hand, current()));

/** Shows the cards moving to their new places. @param {Rack} rack */
export function reorder(rack) {
  slide(() => update({ ...settled(rack, state.hand, current()), preview: null }));
  lookAhead();
  askSplits();
}

/** Learns which groups are melds, and the hand's best split. */
export async function askSplits() {
  const { view, hand } = state;
  if (view?.status !== "playing") return;
  for (const group of groups()) askSplit(group);
  if (tablePart(view).ownMelds || bestMelds(view, hand)) return;
  await askSplit(hand);
  if (state.view && state.rack.mode === "melds" && bestMelds(state.view, state.hand)) reorder(state.rack);
}
