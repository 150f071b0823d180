// Räuber-Rommé at the table: all laying is a draft, between a draw and a discard or in place of a draw.

import { current, myTurn, players, state } from "../../state/state.js";
import { chip } from "../../table/index.js";
import * as discarding from "../parts/discard.js";
import * as drawing from "../parts/draw.js";
import turnWords from "../parts/en.js";
import * as laying from "../parts/lay.js";
import { hasDrawn, legal } from "../parts/legal.js";
import { commitLabel, draw, finish, opensAtOnce, unlessDrafting } from "./buttons.js";
import { commit, describe } from "./commit.js";
import { chosen, draftOf, idOf, isDrafting, placeOf, putAllBack, stepBack, verdictOf } from "./draft.js";
import { cardUnderPointer } from "./dragging.js";
import { focusTable, nextFitting, pickRest } from "./keys.js";
import { laysOrDraws, words } from "./look.js";
import { putApart, putOn, split, tail, takeBack } from "./pushing.js";
import { nextStep, takeStep } from "./walk.js";

/** @import {View} from "../../net/wire.js" */
/** @import {Held} from "../../state/shapes.js" */
/** @import {EventKind, Key, Pile, Place, Pointer} from "../../table/index.js" */

export { buttons, draw } from "./buttons.js";
export { refusals } from "./commit.js";

/** @param {View} view */
function idleAdvice(view) {
  const opened = players(view)[view.turn].opened;
  if (!laysOrDraws(view)) return opened ? words().layOrDiscard : words().openOrDiscard(view.needed);
  if (legal("undo").length) return words().moreOrDone;
  return opened ? words().layOrDraw(view.stock > 0) : words().openOrDraw(view.needed, view.stock > 0);
}

function draftAdvice() {
  const verdict = verdictOf();
  if (!verdict) return state.trouble ? words().unjudged : words().judging;
  if (verdict.problem?.code === "not_your_turn") return words().readyEarly;
  return verdict.problem ? describe(verdict.problem) : words().ready(commitLabel());
}

/** @param {View} view */
export function advice(view) {
  if (view.you === null) return "";
  const step = nextStep();
  if (step) return step.text;
  if (state.discarding) return turnWords.tapDiscard;
  const working = isDrafting() || draftOf().picked.length > 0;
  if (!working && !hasDrawn(view)) return myTurn(view) ? drawing.drawAdvice() : "";
  if (opensAtOnce(view)) return words().canOpen;
  if (!chosen().length) return working ? draftAdvice() : idleAdvice(view);
  if (tail().length) return words().aloneOrRest;
  const fits = view.needed ? 0 : verdictOf()?.fits.length;
  if (fits) return words().tapGlowing(fits);
  if (!working && discarding.mayDiscardSelection()) {
    return view.needed ? turnWords.discardOrMore : words().moreOrDiscard;
  }
  return view.needed && !draftOf().picked.length ? words().moreOrNew : words().tapAny;
}

/** @param {View} view @param {Pile} from @param {number} depth */
export function pile(view, from, depth) {
  const usual = drawing.pile(view, from, depth);
  if (from === "stock") return { ...usual, onclick: () => draw(from) };
  return hasDrawn(view) && isDrafting() ? { ...usual, target: false, onclick: unlessDrafting(usual.onclick) } : usual;
}

/** A card that lies in the draft leaves its outline in the hand, and a tap there takes it back. @param {Held} held */
export function card(held) {
  const id = idOf(held);
  if (placeOf(id) >= 0) return { onclick: () => takeBack([id]), target: false, hinted: false, away: words().away };
  return { ...discarding.card(held), hinted: nextStep()?.cards.includes(id) };
}

/** @param {View} view */
export const ringed = (view) => (opensAtOnce(view) ? laying.readyToLay(view) : []);

/** @param {Held} held @param {Place} place -1 is the empty place for a new meld */
export function drop(held, place) {
  if (place === "discard") return unlessDrafting(() => discarding.discard(held))();
  return place === "felt" || place < 0 ? putApart() : putOn(place, cardUnderPointer());
}

/** @returns {Key[]} */
export function keys() {
  const [view, does] = [current(), words().keys];
  const [, takePile, undo] = drawing.drawKeys(() => pile(view, "discard", 1).onclick());
  return [
    { letter: "d", does: turnWords.keys.draw, press: () => draw("stock") },
    ...(laysOrDraws(view) ? [] : [takePile]),
    { letter: "t", does: does.table, press: focusTable },
    { letter: "m", does: turnWords.keys.nextMeld, press: nextFitting },
    { letter: "r", does: does.rest, press: pickRest },
    { letter: "n", does: words().newMeld, press: () => putApart() },
    { letter: "c", does: words().split, press: split },
    { letter: "b", does: words().takeBack, press: () => takeBack() },
    { letter: "w", does: does.walk, press: takeStep },
    { ...undo, press: draftOf().stages.length ? stepBack : undo.press },
    { letter: "z", does: words().putAllBack, press: putAllBack },
    {
      letter: "l",
      does: laysOrDraws(view) && !opensAtOnce(view) ? does.commitAndEnd : does.commit,
      press: opensAtOnce(view) ? laying.lay : commit,
    },
    { letter: "x", does: laysOrDraws(view) ? does.drawOrDone : turnWords.keys.done, press: () => finish(view) },
  ];
}

/** @param {View} view @returns {Pointer[]} */
export function pointers(view) {
  const [texts, playing] = [words().pointers, hasDrawn(view)];
  const opened = playing && players(view)[view.turn].opened;
  return [
    { name: "draw", text: turnWords.pointers.draw, at: "piles", applies: myTurn(view) && !playing },
    { name: "rearrange", text: texts.rearrange, at: "hand", applies: opened && !isDrafting() },
    { name: "discard", text: turnWords.pointers.discard, at: "piles", applies: discarding.mayDiscardSelection() },
    { name: "melds", text: texts.melds(view.needed), at: "hand", applies: playing && !opened && !opensAtOnce(view) },
    { name: "lay_or_draw", text: texts.layOrDraw, at: "piles", applies: playing && laysOrDraws(view) },
  ];
}

/** @param {View} view */
export const countsMelds = (view) => view.needed > 0;

/** @typedef {{meld: number, cards: string[], sources: (number | null)[]}} Change */

/** The cards of the table find their own way, in travel.js. @type {Record<string, EventKind>} */
export const events = {
  drew: { endsTurn: laysOrDraws },
  passed: { deed: () => words().passed, minor: true, endsTurn: () => true },
  rearranged: {
    deed({ cards, changes, was }) {
      const moved = changes.some((/** @type {Change} */ { meld, sources }) =>
        sources.some((source) => source !== null && source !== was[meld]),
      );
      return words().rearranged(cards.map(chip).join(" "), moved);
    },
    sound: "meld",
    motion({ changes }, { play, laid }) {
      for (const { meld, cards, sources } of /** @type {Change[]} */ (changes)) {
        for (const [at, card] of cards.entries()) if (sources[at] === null) play(card, laid(meld, card), at * 50);
      }
    },
  },
};
