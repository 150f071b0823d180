// Gin in the replay: the offer, the knock, and the showdown with its sum.

import * as is from "../../../features/replay/shapes.js";
import { cardsText, cardText } from "../../../ui/cards.js";
import { discard, draw, pass, undo } from "../../parts/replay/moves.js";
import words from "./en.js";

/** @import {GameReplay, Move} from "../../../features/replay/game.js" */
/** @import {Card} from "../../../net/wire.js" */

/** @typedef {{meld: number, card: Card, end: string | null}} LayOff */
/** @typedef {{knocker: number, melds: Card[][][], lay_offs: LayOff[], unmelded: Card[][], bonus: number}} Showdown */
/** @typedef {{ending: string, winner: number, points: number[], showdown?: Showdown | null}} Result */

/** @type {Record<string, Move>} */
export const MOVES = {
  draw,
  discard,
  pass,
  undo,
  knock: {
    sound: is.shape({ card: is.card }),
    did: ({ card }, { seat }, name) => words.knocks(name(seat), cardText(card)),
    advised: ({ card }) => words.knock(cardText(card)),
  },
};

/** @type {GameReplay["shapes"]} */
export function shapes(seats) {
  const knocked = is.shape({
    ending: is.oneOf(Object.keys(words.endings)),
    winner: is.seatOf(seats),
    points: is.perSeat(2, is.count),
    showdown: is.shape({
      knocker: is.seatOf(seats),
      melds: is.perSeat(seats, is.list(is.cards)),
      lay_offs: is.list(is.shape({ meld: is.count, card: is.card })),
      unmelded: is.perSeat(seats, is.cards),
      bonus: is.count,
    }),
  });
  const isVoid = is.shape({ ending: is.oneOf(Object.keys(words.voids)), showdown: (showdown) => !showdown });
  return { result: (result) => seats === 2 && (knocked(result) || isVoid(result)) };
}

/** @type {Required<GameReplay>["ended"]} */
export function ended(round, name) {
  /** @type {Result} */
  const { ending, winner, points, showdown } = round.result;
  if (!showdown) return words.voids[ending];
  const laidOff = showdown.lay_offs.map(({ card }) => card);
  const [high, low] = [Math.max(...points), Math.min(...points)];
  const sum = `${high} − ${low}${showdown.bonus ? ` + ${showdown.bonus}` : ""} = ${high - low + showdown.bonus}`;
  const outcome = words.endings[ending](name(winner), sum);
  return laidOff.length ? `${words.laysOff(name(1 - showdown.knocker), cardsText(laidOff))} ${outcome}` : outcome;
}

/** @type {Required<GameReplay>["seatNote"]} */
export const seatNote = (_, seat, result) => (result?.showdown ? words.deadwood(result.points[seat]) : "");

/** The melds go to the middle, with the lay-offs on them, and the deadwood stays in the hands. @param {Result} result */
export function showdown({ showdown: shown }) {
  if (!shown) return null;
  const owners = [shown.knocker, 1 - shown.knocker];
  const before = owners.flatMap((owner) => shown.melds[owner].map((cards) => ({ owner, cards })));
  const melds = before.map(({ owner, cards }) => ({ owner, cards: [...cards] }));
  for (const { meld, card, end } of shown.lay_offs) {
    if (end === "low") melds[meld]?.cards.unshift(card);
    else melds[meld]?.cards.push(card);
  }
  return { hands: shown.unmelded, melds, before };
}

export const { kinds } = words;
