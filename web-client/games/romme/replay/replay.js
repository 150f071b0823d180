// The Rommé family in the replay: jokers swapped, claims out of turn, and its endings.

/** @import {GameReplay, Move, Names} from "../../../features/replay/game.js" */
/** @import {Step} from "../../../features/replay/record.js" */
import * as is from "../../../features/replay/shapes.js";
import { wordsOf } from "../../../i18n/words.js";
import { cardText } from "../../../ui/cards.js";
import { cardsText, discard, draw, layOff, meld, sharedMarkTitle, undo } from "../../turn/replay/moves.js";

/** @type {typeof import("./en.js").default} */
const words = wordsOf("games/romme/replay");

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

/** @type {GameReplay["shapes"]} */
export const shapes = (seats) => ({
  step: is.shape({}),
  result: is.shape({ ending: is.oneOf(Object.keys(words.endings)), flat: is.optional(is.list(is.seatOf(seats))) }),
});

/** @type {GameReplay["ended"]} */
export const ended = ({ result, steps }, name) =>
  words.endings[result.ending](name(result.winner ?? steps[steps.length - 1].seat));

/** @type {GameReplay["markTitle"]} */
export const markTitle = (kind) => words.kinds[kind] ?? sharedMarkTitle(kind);

/** @type {Required<GameReplay>["seatNote"]} */
export const seatNote = (_, seat, result) => (result?.flat?.includes(seat) ? words.notOpened : "");
