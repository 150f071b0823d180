// The replay's moves that several games share: drawing, laying and discarding.

import * as is from "../../../features/replay/shapes.js";
import { cardsText, cardText } from "../../../ui/cards.js";
import words from "./en.js";

/** @import {Move} from "../../../features/replay/game.js" */
/** @import {Card} from "../../../net/wire.js" */

/** @param {Card[][]} melds */
const meldsText = (melds) => melds.map(cardsText).join(", ");

/** @type {Move} */
export const draw = {
  sound: is.shape({ from: is.oneOf(["stock", "discard"]), depth: is.optional(is.count) }),
  did: ({ from }, { seat, gained }, name) =>
    words.did[from === "stock" ? "draw" : "take"](name(seat), cardsText(gained)),
  advised: ({ from, depth = 1 }) => (from === "stock" ? words.advised.draw : words.advised.take(depth)),
};

/** @type {Move} */
export const meld = {
  sound: is.shape({ melds: is.list(is.cards) }),
  did: ({ melds }, { seat }, name) => words.did.meld(name(seat), meldsText(melds)),
  advised: ({ melds }) => words.advised.meld(meldsText(melds)),
};

/** @type {Move} */
export const layOff = {
  sound: is.shape({ card: is.card, meld: is.count }),
  did: ({ card }, { seat }, name) => words.did.layOff(name(seat), cardText(card)),
  advised: ({ card }) => words.advised.layOff(cardText(card)),
};

/** @type {Move} */
export const discard = {
  sound: is.shape({ card: is.card }),
  did: ({ card }, { seat }, name) => words.did.discard(name(seat), cardText(card)),
  advised: ({ card }) => words.advised.discard(cardText(card)),
};

/** @type {Move} */
export const undo = {
  sound: is.shape({}),
  did: (_, { seat }, name) => words.did.undo(name(seat)),
  advised: () => words.advised.undo,
};

/** @type {Move} */
export const pass = {
  sound: is.shape({}),
  did: (_, { seat }, name) => words.did.pass(name(seat)),
  advised: () => words.advised.pass,
};
