// The types of what the state holds about the table.

/** @import {Action, Card} from "../net/wire.js" */

/** @typedef {{id: number, card: Card}} Held a card in the hand; the id tells twins apart */

/**
 * Cards played in this turn stay in the rack, unseen, so that they come back to their places.
 * @typedef {object} Rack
 * @property {Held[][]} groups
 * @property {Held[]} loose
 * @property {"sorted" | "melds" | "own"} mode the loose cards sort themselves; the groups follow the hand's melds
 *   too; or all lies as the player put it
 * @property {Held[]} sent the cards of one's latest moves, in their order. A view cannot say which twin has gone
 * @property {Held[]} fresh those that came with the last draw
 */

/**
 * The first release saved `deal` and `cards` alone, for a hand arranged by its player.
 * @typedef {object} SavedOrder
 * @property {string} deal
 * @property {Card[]} cards the whole rack
 * @property {number[]} [groups] their sizes
 * @property {number[]} [played] the places of cards that are not in the hand just now
 * @property {number[]} [sent] places, as are the next
 * @property {number[]} [fresh]
 * @property {number} [turns] the view's
 * @property {Rack["mode"]} [mode]
 */

/** Chat, a reaction, or what a player would say aloud. `rest` has the parts that are yet to be shown.
 * @typedef {{n: number, seat: number, kind: "words" | "feeling" | "call", text: string, rest?: string[]}} Speech */

/** @typedef {{actions: Action[], reason: string}} Hint its reason goes once a part of it has been done */

/** `seen` names the pointers that have had their turn. @typedef {{stage: "offered" | "on" | "over", seen: string[]}} Guide */

export {};
