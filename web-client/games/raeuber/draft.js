// The table as the player is rearranging it. Only this page knows of it, and the server says what it comes to.
// A card's id is its place among the table's cards, meld by meld, and then the hand's: see docs/protocol.md.

import { explain } from "../../i18n/words.js";
import { Refusal, request } from "../../net/socket.js";
import { current, state, update } from "../../state/state.js";
import { recall, remember } from "../../state/storage.js";
import { announce } from "../../ui/voice.js";
import { words } from "./look.js";

/** @import {Action, Card, View} from "../../net/wire.js" */
/** @import {Held} from "../../state/shapes.js" */

/**
 * A meld that is yet to be judged has neither `kind` nor `fault`.
 * @typedef {{cards: number[], kind?: "set" | "run", stands_for?: Card[], fault?: string | null, changed: boolean}} Lying
 * @typedef {{cards: number[], to: number | "new" | "hand", end?: "low" | "high"}} Push `to` is any card of a meld
 * @typedef {{melds: Lying[], asked: {melds: number[][], moves: Push[]}, judged?: boolean}} Stage
 * @typedef {{code: string, details: any}} Problem
 * @typedef {{melds: Lying[], fits: number[], points: number, needed: number, actions: Action[], problem: Problem | null}} Verdict
 * @typedef {{cards: number[], from: number | null, to: number, melds: number[][]}} Step
 * @typedef {{cards: Card[], melds: number[][], steps: Step[]}} Walk
 *
 * @typedef {object} Draft
 * @property {string} room
 * @property {string} basis the turn and the table that it was begun for
 * @property {string} hand
 * @property {Stage[]} stages the table after each move
 * @property {number[]} picked the selected cards that lie on the table
 * @property {{walks: Walk[], ending: Action[]}} [hint]
 * @property {Verdict & {question: string}} [verdict]
 */

/** As many as the server takes in one request. */
const MOST_MOVES = 30;
const MOST_STAGES = 60;
/** In slow play a draft may wait at each of several tables. */
const KEPT_TABLES = 4;

/** The number of one's present or next turn is part of it, so a draft goes with the turn. @param {View} view */
function basisOf({ room, match, round, status, you, turn, turns, seats, melds }) {
  const ownTurn = turns + (((you ?? 0) - turn + seats.length) % seats.length);
  return [room, match, round, status, you, ownTurn, ...melds.map(({ cards }) => cards.join(""))].join("/");
}

/** A draw only adds a card at the hand's end, which changes no id. @param {Draft} draft @param {View} view */
const hasItsHand = (draft, view) => `${view.hand}`.startsWith(draft.hand);

/** @param {Draft} draft @param {View} view */
const holds = (draft, view) => draft.basis === basisOf(view) && hasItsHand(draft, view);

const last = () => /** @type {Draft | null} */ (state.draft);

/** @returns {Draft} */
export function draftOf(view = current()) {
  const draft = last();
  if (draft && holds(draft, view)) return draft;
  return { room: view.room, basis: basisOf(view), hand: "", stages: [], picked: [] };
}

/** @returns {Draft[]} */
const stored = () => recall("drafts", []);

/** @param {Partial<Draft>} changes @param {Partial<typeof state>} [more] what else changes with it */
export function revise(changes, more) {
  const draft = { ...draftOf(), hand: `${current().hand}`, ...changes };
  if (draft.stages !== last()?.stages || draft.hint !== last()?.hint) {
    const others = stored().filter(({ room }) => room !== draft.room);
    const own = draft.stages.length ? [{ ...draft, picked: [], verdict: undefined }] : [];
    remember("drafts", [...own, ...others].slice(0, KEPT_TABLES));
  }
  update({ draft, ...more });
}

/** Takes up a draft from before a reload, and drops one that the table has overtaken. True if work was lost so. */
export function followView(view = current()) {
  const draft = last()?.room === view.room ? last() : stored().find(({ room }) => room === view.room);
  if (!draft) return false;
  const holding = holds(draft, view);
  if (!holding) revise({});
  else if (draft !== last()) update({ draft });
  return !holding && hasItsHand(draft, view) && isChanged(draft.stages.at(-1)?.melds ?? []);
}

/** Each id's card. */
export const namesOf = (view = current()) => [...view.melds.flatMap(({ cards }) => cards), ...(view.hand ?? [])];

/** @param {number} id */
export const isOwn = (id, view = current()) => id >= view.melds.reduce((sum, { cards }) => sum + cards.length, 0);

/** Twins are told apart by the order in which they came. @param {Held} held */
export function idOf(held) {
  const earlier = state.hand.filter(({ card, id }) => card === held.card && id < held.id).length;
  return namesOf().flatMap((card, id) => (card === held.card && isOwn(id) ? id : []))[earlier];
}

/** @returns {Lying[]} */
export function untouched(view = current()) {
  let id = 0;
  return view.melds.map((meld) => ({ ...meld, cards: meld.cards.map(() => id++), changed: false }));
}

export const meldsOf = (view = current()) => draftOf(view).stages.at(-1)?.melds ?? untouched(view);

/** @param {Lying[]} melds */
const isChanged = (melds) => melds.some(({ cards, changed }) => changed && cards.length > 0);

export const isDrafting = (view = current()) => isChanged(meldsOf(view));

/** The number of the meld that has this card, or -1. @param {number} id */
export const placeOf = (id, melds = meldsOf()) => melds.findIndex(({ cards }) => cards.includes(id));

/** What would be moved: the cards picked on the table, and those selected in the hand. */
export const chosen = () => [...new Set([...draftOf().picked, ...state.selected.map(idOf)])];

/** How a move looks until the server has put the cards in order. @param {Lying[]} melds @param {Push} move @returns {Lying[]} */
function roughly(melds, { cards, to, end }) {
  const moved = melds.map((meld) => {
    const rest = meld.cards.filter((id) => !cards.includes(id));
    const added = meld.cards.some((id) => id === to) ? cards : [];
    if (!added.length && rest.length === meld.cards.length) return meld;
    return { cards: end === "low" ? [...added, ...rest] : [...rest, ...added], changed: true };
  });
  return to === "new" ? [...moved, { cards, changed: true }] : moved;
}

/** @param {Lying[]} melds */
const afresh = (melds) => ({ melds: melds.map(({ cards }) => cards), moves: [] });

/** While cards are on their way to the server, the draft stays as it was sent.
 * @param {Stage[]} stages @param {string} said to the screen reader */
function setStages(stages, said) {
  if (state.pending?.cards.length) return;
  announce(said);
  revise({ stages, picked: [] }, { selected: [], preview: null, hint: null, discarding: false, message: "", note: "" });
}

/** @param {Stage} stage @param {string} said */
const addStage = (stage, said) => setStages([...draftOf().stages, stage].slice(-MOST_STAGES), said);

/** One step of the draft. Moves that the server has not answered yet are sent again before it.
 * @param {Push[]} moves @param {string} said */
export function push(moves, said) {
  const [melds, top] = [meldsOf(), draftOf().stages.at(-1)];
  const waiting = top && !top.judged && top.asked.moves.length + moves.length <= MOST_MOVES;
  const before = waiting ? top.asked : afresh(melds);
  addStage({ melds: moves.reduce(roughly, melds), asked: { ...before, moves: [...before.moves, ...moves] } }, said);
}

/** One step that sets the whole table. @param {number[][]} table @param {string} said */
export function setTable(table, said) {
  const known = [...meldsOf(), ...untouched()];
  const melds = table.map((cards) => known.find((meld) => `${meld.cards}` === `${cards}`) ?? { cards, changed: true });
  addStage({ melds, asked: afresh(melds) }, said);
}

/** It is a step like any other, so it can be taken back. */
export const putAllBack = () => isDrafting() && setTable(afresh(untouched()).melds, words().allBack);

export const stepBack = () => setStages(draftOf().stages.slice(0, -1), words().steppedBack);

const asked = () => ({ ...draftOf().stages.at(-1)?.asked, selected: chosen() });

/** The same for as long as the server's answer would be. Empty while there is nothing to ask. */
export const question = (view = current()) =>
  view.status === "playing" && (draftOf(view).stages.length || chosen().length)
    ? JSON.stringify([view.step, basisOf(view), asked()])
    : "";

/** The server's word on the draft as it is now, once that is here. */
export function verdictOf() {
  const { verdict } = draftOf();
  return verdict?.question === question() ? verdict : undefined;
}

/** @returns {Promise<Verdict>} */
export async function judge() {
  const [put, top] = [question(), draftOf().stages.at(-1)];
  const verdict = verdictOf() ?? (await request("preview", { draft: asked() }));
  if (state.view?.status !== "playing" || put !== question()) return verdict;
  const { stages } = draftOf();
  const judged = top && !top.judged ? [...stages.slice(0, -1), { ...top, melds: verdict.melds, judged: true }] : stages;
  revise({ stages: judged, verdict: { ...verdict, question: put } });
  return verdict;
}

/** A refusal matters only if the table has not moved on since the question. */
export async function keepJudged() {
  const put = question();
  try {
    await judge();
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    if (state.view && put === question()) update({ message: explain(refusal) });
  }
}
