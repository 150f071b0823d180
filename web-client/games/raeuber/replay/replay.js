// Räuber-Rommé in the replay: its rearranging, the melds that it changed, and how more could have been laid.

import * as is from "../../../features/replay/shapes.js";
import { cardsOf } from "../../../table/index.js";
import { cardText } from "../../../ui/cards.js";
import { discard, draw, layOff, meld, pass, undo } from "../../parts/replay/moves.js";
import { words as tableWords } from "../look.js";
import words from "./en.js";

/** @import {GameReplay, Move} from "../../../features/replay/game.js" */
/** @import {Card} from "../../../net/wire.js" */

export { look } from "../look.js";
export { showHow as explained } from "./how.js";

/** @param {Card[]} cards */
const listed = (cards) => tableWords().list(cards.map(cardText));

/** @type {Record<string, Move>} */
export const MOVES = {
  draw,
  discard,
  undo,
  lay_off: layOff,
  meld: {
    ...meld,
    did: ({ melds }, { seat }, name) => words.laysDown(name(seat), melds.map(listed).join(" + ")),
    advised: ({ melds }) => words.layDown(melds.map(listed).join(" + ")),
  },
  pass: { ...pass, did: (_, { seat }, name) => words.endsTurn(name(seat)), advised: () => words.endTurn },
  rearrange: {
    sound: is.shape({ melds: is.list(is.cards) }),
    did: (_, { seat, lost }, name) => words.rearranges(name(seat), listed(lost)),
    advised: () => words.rearrange,
  },
};

export const { endings, kinds } = words;

/** @type {GameReplay["shapes"]} */
export const shapes = () => ({
  step: is.shape({ public: is.shape({ changed_in: is.list(is.nullable(is.count)) }) }),
  result: is.shape({ ending: is.oneOf(Object.keys(endings)) }),
});

/** A rearranging names the whole table, of which only the new cards are the hand's.
 * @type {Required<GameReplay>["advisedCards"]} */
export function advisedCards(better, { melds }) {
  const last = better.findLastIndex((/** @type {{type: string}} */ { type }) => type === "rearrange");
  const named = better.slice(Math.max(last, 0)).flatMap(cardsOf);
  if (last >= 0) for (const card of melds.flatMap(({ cards }) => cards)) named.splice(named.indexOf(card), 1);
  return named;
}

/** Those of the last turn that changed any. @type {Required<GameReplay>["changed"]} */
export function changed(position, meld) {
  const turns = position.public?.changed_in ?? [];
  return turns[meld] === Math.max(...turns);
}
