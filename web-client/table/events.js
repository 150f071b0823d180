// How the events of every game's turn show: their words, sounds and motions. A game declares its own beside these.

import { tablePart } from "./games.js";
import words from "./log.en.js";

/** @import {Card, TableEvent, View} from "../net/wire.js" */
/** @import {EventKind} from "./game.js" */

const { deeds } = words;

/** A card inside a deed. @param {Card} card */
export const chip = (card) => `{${card}}`;

/** @type {Record<string, EventKind>} */
const TURN = {
  dealt: { sound: "deal" },
  rebuilt: {
    sound: "deal",
    motion(_, { carry, pile, stock }) {
      for (const gap of [0, 80, 160]) carry(null, pile, stock, gap);
    },
  },
  drew: { deed: () => deeds.drew, sound: "draw", motion: (_, { gain, stock }) => gain(null, stock), fromStock: true },
  took: {
    deed: ({ card }) => deeds.took(chip(card)),
    sound: "draw",
    motion: ({ card }, { gain, piled, pile }) => gain(card, piled[0] ?? pile),
  },
  discarded: {
    deed: ({ card }) => deeds.discarded(chip(card)),
    sound: "discard",
    motion: ({ card }, { discard }) => discard(card),
    endsTurn: () => true,
  },
  melded: {
    deed: ({ melds }) => deeds.melded(melds.map((/** @type {Card[]} */ meld) => meld.map(chip).join(" ")).join(" + ")),
    sound: "meld",
    motion({ melds, meld: first }, { play, laid }) {
      for (const [meld, cards] of melds.entries()) {
        for (const [at, card] of cards.entries()) play(card, laid(first + meld, card), at * 50);
      }
    },
  },
  laid_off: {
    deed: ({ card }) => deeds.laid_off(chip(card)),
    sound: "discard",
    motion: ({ card, meld }, { play, laid }) => play(card, laid(meld, card)),
  },
  undid: {
    deed: () => deeds.undid,
    sound: "draw",
    motion({ gained, lost }, { gain, play, felt, pile }) {
      for (const card of gained) gain(card, felt);
      for (const card of lost) play(card, gained.length ? felt : pile);
    },
  },
};

/** @param {TableEvent} event @param {View} view @returns {EventKind} */
export const kindOf = ({ type }, view) => ({ ...TURN[type], ...tablePart(view).events[type] });

/** Whether it is play, and not something said. @param {TableEvent} event */
export const isMove = ({ type }) => !["chat", "reaction", "notice"].includes(type);
