// What the table asks a game: what to say, which buttons to show, and what a tap on a pile or a meld does.

import { gameOf } from "../../games/registry.js";
/** @import {Card, TableEvent, View} from "../../net/wire.js" */
/** @import {Held} from "../../store/state.js" */
/** @import {Child} from "../../ui/dom.js" */
import { current } from "../../store/state.js";

/** @typedef {"stock" | "discard"} Pile */

/**
 * @typedef {object} PileProps
 * @property {() => unknown} onclick
 * @property {boolean} target a tap makes a move
 * @property {boolean} hinted
 * @property {boolean} busy
 * @property {boolean} coming this card of a spread pile would come with the one that was touched
 * @property {boolean} marked this card of a spread pile could be laid at once
 * @property {string} offer what a tap does, where that is not a plain draw
 */

/** @typedef {{onclick: () => unknown, offer: string, sign: string, hinted: boolean, busy: boolean}} MeldProps */

/** Where a dragged card lands: the discard pile, a meld by its number, or the bare felt.
 * @typedef {"discard" | number | "felt"} Place */

/** @typedef {{letter: string, does: string, press: () => unknown}} Key */

/** A step of the guided round. It shows while it `applies`. @typedef {{name: string, text: string, at: "piles" | "hand", applies: boolean}} Pointer */

/**
 * @typedef {object} TablePart
 * @property {(view: View) => string} advice what to do now; nothing while one can only wait
 * @property {(view: View) => Child[]} buttons
 * @property {(view: View, from: Pile, depth: number) => PileProps} pile
 * @property {(view: View, at: number) => MeldProps} [meld] for a game with melds on the table
 * @property {(held: Held) => {onclick: () => unknown, target: boolean}} card
 * @property {(held: Held, place: Place) => unknown} drop
 * @property {(from: Pile, depth: number) => unknown} draw a pile's card was dragged to the hand
 * @property {() => Key[]} keys
 * @property {(view: View) => Pointer[]} pointers
 * @property {(view: View) => boolean} countsMelds whether a meld's points matter
 * @property {(view: View) => Card[][]} [ownMelds] for a game whose melds stay in the hand, and always show there
 * @property {(event: TableEvent) => string | undefined} deed the game's own events for the log, with cards as {7H}
 * @property {(view: View) => string} [news] what the view's events mean for oneself, worth a moment in the prompt
 * @property {(refusal: {code: string, details: any}, view: View) => string | undefined} explain where it knows better
 */

export const tablePart = (view = current()) => gameOf(view).table;

/** @param {View} view @param {Pile} from @param {number} [depth] in a spread pile, from the top */
export const pileProps = (view, from, depth = 1) => tablePart(view).pile(view, from, depth);

/** @param {View} view @param {number} at */
export const meldProps = (view, at) => /** @type {MeldProps} */ (tablePart(view).meld?.(view, at));
