// How the hand and its groups split into melds. The server says so, once for each lot of cards in a round.

import { request } from "../net/socket.js";
import { state, update } from "../state/state.js";
import { tablePart } from "./games.js";

/** @import {Card, Preview, View} from "../net/wire.js" */
/** @import {Held} from "../state/shapes.js" */

/** @param {Held[]} held */
export const cardsIn = (held) => held.map(({ card }) => card);

/** The same for the same cards in any order. @param {Card[]} cards */
export const cardsKey = (cards) => [...cards].sort().join(" ");

/** Nothing until the answer is here. @param {Held[]} held */
export const splitOf = (held) => state.splits[cardsKey(cardsIn(held))] ?? undefined;

/** The split of cards that all lie in melds. @param {Held[]} held */
export function asMeld(held) {
  const split = splitOf(held);
  return split?.unused.length === 0 ? split : undefined;
}

/** The melds of the hand's best split, once known: with the most cards, unless only fewer reach the points needed.
 * @param {View} view @param {Held[]} hand */
export function bestMelds(view, hand) {
  const own = tablePart(view).ownMelds?.(view);
  if (own || hand.length < 2) return own ?? [];
  const split = splitOf(hand);
  return split?.richest && split.richest.points >= split.needed ? split.richest.melds : split?.melds;
}

/** Resolves when the split is in the state, or has been refused. @param {Held[]} held */
export async function askSplit(held) {
  const cards = cardsIn(held);
  const key = cardsKey(cards);
  if (cards.length < 2 || key in state.splits) return;
  update({ splits: { ...state.splits, [key]: null } });
  /** @type {Preview | null} */
  const split = await request("preview", { cards }).catch(() => null);
  const { [key]: _asked, ...others } = state.splits;
  update({ splits: split ? { ...others, [key]: split } : others });
}
