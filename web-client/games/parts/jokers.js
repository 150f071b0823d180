// Swapping a joker out of a meld, and giving back one that could not be laid again.

import { current, update } from "../../state/state.js";
import { chip, decline, move, select } from "../../table/index.js";
import * as discarding from "./discard.js";
import words from "./en.js";
import { legal } from "./legal.js";

/** @import {Card} from "../../net/wire.js" */
/** @import {EventKind, Refusals, Stage} from "../../table/index.js" */

/** "Done" first gives back the jokers that are owed. */
export async function finish() {
  if (!legal("return_joker").length) return discarding.finish();
  const returns = current().debts.map(() => ({ type: "return_joker" }));
  if (!(await move("discard", [], () => returns))) return;
  select([]);
  const duty = discarding.duty(current());
  if (duty) decline(duty);
  else update({ discarding: true, message: words.jokerReturned });
}

/** @param {Card} down @param {Card} up @param {number} meld @param {Stage} stage */
function exchange(down, up, meld, { play, gain, laid }) {
  play(down, laid(meld, down));
  gain(up, laid(meld, down));
}

/** @type {Record<string, EventKind>} */
export const events = {
  swapped: {
    deed: ({ card }) => words.swapped(chip(card)),
    sound: "discard",
    motion: ({ card, meld }, stage) => exchange(card, "JK", meld, stage),
  },
  returned: {
    deed: ({ card }) => words.returned(chip(card)),
    sound: "discard",
    motion: ({ card, meld }, stage) => exchange("JK", card, meld, stage),
  },
};

/** @type {Refusals} */
export const refusals = {
  joker_owed: () => (legal("return_joker").length ? words.jokerFirst : words.jokerStuck),
  no_joker_owed: () => words.noJokerOwed,
};
