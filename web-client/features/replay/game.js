// What the replay asks of a game, which answers in games/NAME/replay/replay.js.

import { entryOf } from "../../table/games.js";

/** @import {Child} from "../../ui/dom.js" */
/** @import {Look} from "../../ui/look.js" */
/** @import {Position, Round, Step} from "./record.js" */
/** @import {Check} from "./shapes.js" */
/** @import {Action, Card, Meld, Rules} from "../../net/wire.js" */

/** @typedef {(seat: number) => string} Names who sits where at that moment */

/**
 * @typedef {object} Move one type of action
 * @property {Check} sound whether a file's action has its fields
 * @property {(action: any, step: Step, name: Names) => string} did the caption
 * @property {(action: any) => string} advised the coach's wording of it
 *
 * @typedef {object} GameReplay
 * @property {Record<string, Move>} MOVES
 * @property {(seats: number) => {step?: Check, result: Check}} shapes of the fields that only this game reads
 * @property {Record<string, (winner: string) => string>} [endings] the last caption
 * @property {(round: Round, name: Names) => string} [ended] in their place, where it takes more than a name
 * @property {(rules: Rules, round: number) => string} [dealt] what the first caption adds about the round
 * @property {Record<string, string>} [kinds] the titles of the coach's marks that are this game's own
 * @property {(better: Action[], position: Position) => Card[]} [advisedCards] those of the hand, where actions name others too
 * @property {(mark: any) => Child} [explained] under a mark's title
 * @property {(rules: Rules) => Look | undefined} [look]
 * @property {(position: Position, meld: number) => boolean} [changed] whether a meld is marked as a whole
 * @property {(position: Position, seat: number, result: any) => string} [seatNote] `result` is null before the end
 * @property {(position: Position, meld: number, name: Names) => string} [meldNote] in place of its owner's name
 * @property {(result: any) => {hands: Card[][], melds: Meld[], before: Meld[]} | null} [showdown] the last position laid out
 *   anew, and its melds as they were before the cards that are to be marked
 */

/** @param {Rules} rules @returns {Promise<GameReplay>} */
export const loadReplay = (rules) => entryOf(rules).replay();
