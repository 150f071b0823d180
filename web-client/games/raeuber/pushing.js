// What a tap on a card or a meld means, and the moves of the draft that come of it. Each is told to the screen reader.

import { t } from "../../i18n/words.js";
import { state } from "../../state/state.js";
import { cardsIn, decline, selectedInOrder } from "../../table/index.js";
import { announce } from "../../ui/voice.js";
import { chosen, draftOf, idOf, isOwn, meldsOf, namesOf, placeOf, push, revise } from "./draft.js";
import { words } from "./look.js";

/** @import {Card} from "../../net/wire.js" */

const [RANK, SUIT] = [0, 1];

/** @param {number[]} ids */
function named(ids) {
  const names = namesOf();
  return ids.map((id) => names[id]);
}

/** @param {number[]} ids */
export const spoken = (ids) => named(ids).map(t.card).join(", ");

/** Whether all but the jokers have the same rank, or the same suit. @param {number[]} ids @param {number} part */
const share = (ids, part) => new Set(named(ids).flatMap((card) => (card === "JK" ? [] : card[part]))).size <= 1;

/** @param {number[]} ids */
const akin = (ids) => share(ids, RANK) || share(ids, SUIT);

/** @param {number[]} ids */
export const isJoker = (ids) => `${named(ids)}` === "JK";

/** @param {number[]} picked */
export function pick(picked) {
  revise({ picked }, { message: "", note: "", hint: null, discarding: false });
  announce(chosen().length ? words().picked(spoken(chosen())) : words().nonePicked);
}

/** The card and those after it, unless they make a set. @param {number} id */
export function restFrom(id) {
  const { cards } = meldsOf()[placeOf(id)];
  return share(cards, RANK) ? [id] : cards.slice(cards.indexOf(id));
}

/** The rest of a run, if all that is chosen is one card from its middle. */
export function tail() {
  const [id, other] = chosen();
  const meld = other === undefined && meldsOf()[placeOf(id)];
  return meld && meld.cards[0] !== id && restFrom(id).length > 1 ? restFrom(id) : [];
}

/** Puts cards on a meld. One from the middle of a run takes the rest along to a meld of their suit.
 * @param {number} place @param {number} [touched] the card there, which steers a joker to its end of the meld */
export function putOn(place, touched) {
  const lying = meldsOf()[place].cards;
  const joins = !isJoker(chosen()) && !share(lying, RANK) && share([...lying, ...tail()], SUIT);
  const splits = named(lying).slice(1, -1).includes(named(chosen())[0]);
  const cards = tail().length && joins && !splits && !lying.includes(tail()[0]) ? tail() : chosen();
  const staying = lying.filter((id) => !cards.includes(id));
  if (!cards.length || !staying.length) return;
  const low = touched !== undefined && lying.indexOf(touched) < (lying.length - 1) / 2;
  push([{ cards, to: staying[0], ...(low && { end: "low" }) }], words().movedTo(spoken(cards), spoken(staying)));
}

/** Cards of the hand that make several melds are laid as those. */
function asMelds() {
  const { preview } = state;
  if (draftOf().picked.length || !preview || preview.melds.length < 2 || preview.unused.length) return [chosen()];
  const left = selectedInOrder();
  const take = (/** @type {Card} */ card) => idOf(left.splice(cardsIn(left).indexOf(card), 1)[0]);
  return preview.melds.map((cards) => cards.map(take));
}

/** @param {number[][]} lots */
export function putApart(lots = asMelds()) {
  if (!lots[0].length) return decline(words().pickFirst);
  const moves = lots.map((cards) => /** @type {const} */ ({ cards, to: "new" }));
  push(moves, words().movedApart(spoken(lots.flat())));
}

export const split = () => (tail().length ? putApart([tail()]) : decline(words().pickInRun));

export function takeBack(cards = draftOf().picked) {
  if (!cards.length) return decline(words().pickFirst);
  if (!cards.every((id) => isOwn(id))) return decline(words().staysOnTable);
  push([{ cards, to: "hand" }], words().movedBack(spoken(cards)));
}

/** For a joker that is picked at one end of a run: the card at the other. */
export function otherEnd() {
  const [id] = chosen();
  const meld = isJoker(chosen()) ? meldsOf()[placeOf(id)] : undefined;
  if (meld?.kind !== "run") return undefined;
  return id === meld.cards[0] ? meld.cards.at(-1) : id === meld.cards.at(-1) ? meld.cards[0] : undefined;
}

/** A tap picks a card, and the next puts it on the meld that is tapped. But it picks that card too if it lies in the
 * same meld, or goes with the chosen cards while its meld does not: a seven from each of three runs. @param {number} id */
export function tapCard(id) {
  const [{ picked }, place] = [draftOf(), placeOf(id)];
  const { cards } = meldsOf()[place];
  if (picked.includes(id)) return pick(picked.filter((other) => other !== id));
  const beside = picked.length > 0 && picked.every((other) => cards.includes(other));
  const gathers = akin([...chosen(), id]) && !akin([...chosen(), ...cards]);
  return !chosen().length || beside || gathers ? pick([...picked, id]) : putOn(place, id);
}
