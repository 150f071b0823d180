// Gin at the table: the offer of the first card, the deadwood, and the knock.

import { allSwitches } from "../../net/config.js";
import { current, myTurn, players, state, update } from "../../state/state.js";
import {
  cardsIn,
  cardsKey,
  chip,
  decline,
  groups,
  hintedAs,
  isBusy,
  mainButton,
  move,
  select,
} from "../../table/index.js";
import { cardText } from "../../ui/cards.js";
import { classes } from "../../ui/dom.js";
import * as discarding from "../parts/discard.js";
import * as drawing from "../parts/draw.js";
import turnWords from "../parts/en.js";
import { hasDrawn, legal } from "../parts/legal.js";
import words from "./en.js";

/** @import {Card, View} from "../../net/wire.js" */
/** @import {Held} from "../../state/shapes.js" */
/** @import {EventKind, Place, Pointer, Refusals} from "../../table/index.js" */

/**
 * @typedef {object} Own
 * @property {Card[][]} melds
 * @property {number} deadwood
 * @property {Record<Card, number>} after the deadwood left by parting with each card that may go
 * @property {Record<Card, Card[][][]>} knocks the layouts that leave it, those with the fewest lay-offs first
 * @property {boolean} [last_turn] any discard ends the round
 */

/** @param {View} view @returns {Own} */
const own = (view) => view.private ?? { melds: [], deadwood: 0, after: {}, knocks: {} };

/** @param {View} view */
const limit = (view) => Number(allSwitches(view.rules).knock_limit);

/** @param {View} view */
const offered = (view) => myTurn(view) && view.phase === "offer";

/** The card that "Knock" parts with: the selected one, or else the hint's or the best. @param {View} view */
function knockCard(view) {
  const { after } = own(view);
  const { selected, hand } = state;
  if (selected.length > 1) return;
  const allowed = (selected.length ? selected : hand).filter((held) =>
    legal("knock").some(({ card }) => card === held.card),
  );
  const hinted = allowed.find(({ card }) => hintedAs("knock")?.card === card);
  return hinted ?? allowed.sort((a, b) => after[a.card] - after[b.card])[0];
}

/** @param {View} view */
function whyNoKnock(view) {
  if (!hasDrawn(view)) return words.knockAfterDraw;
  const { after } = own(view);
  const { selected } = state;
  if (selected.length > 1) return words.selectOneToKnock;
  const left = selected.length ? after[selected[0].card] : Math.min(...Object.values(after));
  return left === undefined ? words.justTaken : words.tooHigh(left, limit(view));
}

/** The groups that the player made if they are as good as any, or else the safest layout. @param {View} view @param {Held} held */
function layout(view, held) {
  const layouts = own(view).knocks[held.card];
  const made = state.rack.mode === "melds" ? [] : groups();
  const keys = made.map((group) => cardsKey(cardsIn(group.filter((other) => other !== held))));
  return layouts.find((melds) => melds.every((meld) => keys.includes(cardsKey(meld)))) ?? layouts[0];
}

function knock() {
  const view = current();
  const held = knockCard(view);
  return move("knock", held ? [held] : [], () =>
    held ? [{ type: "knock", card: held.card, melds: layout(view, held) }] : decline(whyNoKnock(view)),
  );
}

/** @param {View} view */
function playAdvice(view) {
  const { after, last_turn } = own(view);
  const { selected } = state;
  if (state.discarding) return last_turn ? words.lastDiscard : turnWords.tapDiscard;
  if (selected.length > 1) return words.selectJustOne;
  const knocking = knockCard(view);
  if (knocking) {
    const [card, left] = [cardText(knocking.card), after[knocking.card]];
    return left ? (last_turn ? words.lastKnock : words.mayKnock)(card, left) : words.isGin(card);
  }
  if (last_turn) return words.lastDiscard;
  if (!selected.length) return turnWords.selectDiscard;
  const left = after[selected[0].card];
  return left === undefined ? words.justTaken : words.leaves(cardText(selected[0].card), left);
}

/** @param {View} view */
export function advice(view) {
  const top = cardText(view.discard.top ?? "");
  if (view.phase === "offer")
    return offered(view) ? words.offer(top) : words.offerTo(players(view)[view.turn].name, top);
  if (!myTurn(view)) return "";
  if (hasDrawn(view)) return playAdvice(view);
  return drawing.mayDraw("discard") ? turnWords.drawEither : words.bothPassed;
}

/** It always shows the deadwood: that of the hand, or what the selected or best discard would leave. @param {View} view */
function knockButton(view) {
  const { after, deadwood } = own(view);
  const held = knockCard(view);
  const parting = held ?? (state.selected.length === 1 ? state.selected[0] : undefined);
  const left = after[parting?.card ?? ""] ?? Math.min(deadwood, ...Object.values(after));
  return mainButton(held && !left ? words.gin : words.knock, words.deadwood(left), knock, {
    class: classes("main primary", { hinted: !!hintedAs("knock") }),
    key: "knock",
    "aria-disabled": !held,
    "aria-busy": isBusy("knock"),
  });
}

/** @param {View} view */
export const buttons = (view) => [
  drawing.undoTool(),
  knockButton(view),
  offered(view) ? drawing.passButton() : discarding.doneButton(view, discarding.finish, !!knockCard(view)),
];

export const pile = drawing.pile;
export const draw = drawing.draw;

/** The card that "Knock" would part with is ringed. @param {Held} held */
export function card(held) {
  const plain = discarding.card(held);
  return state.discarding ? plain : { ...plain, target: held === knockCard(current()) };
}

/** @param {Held} held @param {Place} place */
export function drop(held, place) {
  if (place === "discard") return discarding.discard(held);
  select([]);
  update({ message: words.meldsStay });
}

export const keys = () => [
  ...drawing.drawKeys(drawing.tapDiscardPile),
  { letter: "x", does: turnWords.doneKey, press: () => (offered(current()) ? drawing.pass() : discarding.finish()) },
  { letter: "k", does: words.knock, press: knock },
];

/** @param {View} view @returns {Pointer[]} */
export const pointers = (view) => [
  { name: "draw", text: words.pointers.draw, at: "piles", applies: myTurn(view) && !hasDrawn(view) },
  { name: "knock", text: words.pointers.knock, at: "hand", applies: legal("knock").length > 0 },
  { name: "melds", text: words.pointers.melds, at: "hand", applies: hasDrawn(view) },
  { name: "limit", text: words.pointers.limit(limit(view)), at: "hand", applies: hasDrawn(view) },
];

export const countsMelds = () => false;

/** @param {View} view */
export const ownMelds = (view) => own(view).melds;

/** @type {Record<string, EventKind>} */
export const events = {
  passed: drawing.passed,
  knocked: {
    deed: ({ card }) => words.knocked(chip(card)),
    call: (_, { result }) => (result?.ending === "gin" ? words.callGin : words.callKnock),
    sound: "rap",
    motion({ card }, { rap, discard }) {
      rap();
      discard(card);
    },
  },
};

/** @type {Refusals} */
export const refusals = {
  deadwood_too_high: ({ deadwood, limit }) => words.tooHigh(deadwood, limit),
  discard_not_allowed: () => words.justTaken,
  draw_not_allowed: (_, view) => offered(view) && words.offerFirst,
  wrong_phase: (_, view) => offered(view) && words.offerFirst,
};
