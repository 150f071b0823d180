// The replay's moves in a game with jokers to swap and discards to claim.

import * as is from "../../../features/replay/shapes.js";
import { cardsText, cardText } from "../../../ui/cards.js";
import words from "./claims.en.js";
import { discard, draw, layOff, meld, undo } from "./moves.js";

/** @import {Move, Names} from "../../../features/replay/game.js" */
/** @import {Step} from "../../../features/replay/record.js" */

/** A draw from the stock settles the claims that were waiting. @param {Step} step @param {Names} name */
const claimsWon = ({ others = [] }, name) =>
  others.map(({ seat, gained }) => words.wins(name(seat), cardsText(gained)));

/** @type {Record<string, Move>} */
export const MOVES = {
  draw: { ...draw, did: (action, step, name) => [draw.did(action, step, name), ...claimsWon(step, name)].join(" ") },
  meld,
  lay_off: layOff,
  discard,
  undo,
  swap: {
    sound: is.shape({ card: is.card, meld: is.count }),
    did: ({ card }, { seat }, name) => words.swaps(name(seat), cardText(card)),
    advised: ({ card }) => words.swap(cardText(card)),
  },
  return_joker: {
    sound: is.shape({}),
    did: (_, { seat }, name) => words.returns(name(seat)),
    advised: () => words.returnJoker,
  },
  claim: {
    sound: is.shape({ card: is.card }),
    did({ card }, { seat, gained }, name) {
      const claims = words.claims(name(seat), cardText(card));
      return gained.length ? `${claims} ${words.wins(name(seat), cardsText(gained))}` : claims;
    },
    advised: ({ card }) => words.claim(cardText(card)),
  },
};
