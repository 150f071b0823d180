// Shows a new view, and carries the hand, the selection and whatever the player was in the middle of over to it.

import { myTurn, state, update } from "../state/state.js";
import { setLook } from "../ui/look.js";
import { announce } from "../ui/voice.js";
import { alertTo } from "./alerts.js";
import { namesOf } from "./arranging.js";
import { gameOf, tablePart } from "./games.js";
import { guideAfter } from "./guided.js";
import words from "./hand.en.js";
import { isAnimated, travel } from "./motion.js";
import { askSplits, dealOf, handOf } from "./order.js";
import { mention } from "./prompt.js";
import { lookAhead } from "./selection.js";
import { cardsKey } from "./splits.js";

/** @import {View} from "../net/wire.js" */

/** How long the table stays after a round's last card, in milliseconds. */
const LINGER = 1600;

/** @param {View} view @param {Partial<typeof state>} more what else it changes */
export function showView(view, more) {
  const before = state.view;
  setLook("table", view.status === "lobby" ? undefined : gameOf(view).felt.look?.(view.rules));
  const ending = isAnimated(view.events) && view.events.some(({ type }) => type === "round_over");
  if (ending) setTimeout(() => update({ lingering: false }), LINGER);
  const lingering = ending || state.lingering;
  travel(view.events, () => update({ view, viewAt: Date.now(), lingering, ...follow(before, view), ...more }));
  alertTo(before, view);
}

/** @param {View} view */
const ownMelds = (view) => view.melds.filter(({ owner }) => owner === view.you).length;

/** @param {View | null} before @param {View} view @returns {Partial<typeof state>} */
function follow(before, view) {
  if (view.status === "lobby") return { hand: [], selected: [] };
  const sameDeal = !!before && dealOf(before) === dealOf(view);
  const late = view.events.some(
    (each) => each.type === "notice" && each.what === "timed_out" && each.person === view.me,
  );
  const news = late ? words.timeWasUp : tablePart(view).news?.(view);
  if (news) queueMicrotask(() => mention(news));
  // A card won out of turn changes the hand without a step.
  const sameHand = sameDeal && cardsKey(before.hand) === cardsKey(view.hand);
  if (sameHand && before.step === view.step) return {};

  const { rack, hand, came, lastId } = handOf(view, sameDeal);
  if (came.length) announce(sameDeal ? words.gained(namesOf(came)) : words.holding(namesOf(hand)));
  // One card left selected through a draw would be discarded by a slow double tap on the pile.
  const drewWithOne = came.length > 0 && state.selected.length === 1;
  const stays = view.status === "playing" && !drewWithOne;
  const sameTurn = sameDeal && before.turns === view.turns && before.turn === view.turn;
  const discarded = view.events.some(({ type }) => type === "discarded");
  queueMicrotask(lookAhead);
  queueMicrotask(askSplits);
  return {
    rack,
    hand,
    lastId,
    covered: sameDeal && discarded ? { before, at: Date.now() } : state.covered,
    // What is a meld may depend on what one has laid.
    splits: sameDeal && ownMelds(before) === ownMelds(view) ? state.splits : {},
    // Room is kept for the card yet to be drawn, and through one's turn, so that nothing shifts under the finger.
    places: sameTurn && myTurn(view) ? Math.max(state.places, hand.length) : hand.length + 1,
    selected: stays ? state.selected.filter((held) => hand.includes(held)) : [],
    preview: null,
    hint: state.pending && sameTurn ? state.hint : null,
    discarding: false,
    depth: 0,
    message: sameDeal && (myTurn(view) || !sameTurn) ? "" : state.message,
    note: myTurn(view) && !sameTurn ? "" : state.note,
    guide: guideAfter(before, view),
  };
}
