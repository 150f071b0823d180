// What a game gives the page, as types. docs/adding-a-game.md walks through them.

/** @import {Card, Player, Result, Rules, SheetRow, View} from "../net/wire.js" */
/** @import {Held} from "../state/shapes.js" */
/** @import {Outcome} from "./outcome.js" */
/** @import {Sound} from "./sounds.js" */
/** @import {Look} from "../ui/look.js" */
/** @import {Child} from "../ui/dom.js" */

/**
 * What games/NAME/index.js exports. It comes with the page, so all that is large is behind an `import()`.
 * @typedef {object} Entry
 * @property {TileWords} words
 * @property {Record<string, (Card | null)[]>} pictures each preset's cards, to be fanned out; null is a card's back
 * @property {Record<string, Record<string, string>>} answers each preset's, to the questions of screens/start/finder.en.js
 * @property {() => Promise<Game>} game
 * @property {() => Promise<any>} switches for features/house-rules
 * @property {() => Promise<any>} guide for features/guide
 * @property {() => Promise<any>} replay for features/replay
 * @property {(rules: Rules) => Look | undefined} [look] of the picture, if that is not of cards
 * @property {(rules: Rules) => string} [slowNote] what play over days takes from these rules
 * @property {Record<string, number>} [slowSwitches] and what they then are
 * @property {(rules: Rules) => string[]} [rounds] their names, in a game whose rounds differ and are counted in advance
 *
 * @typedef {object} TileWords
 * @property {Record<string, {name: string, line: string}>} presets
 * @property {Record<string, string>} keyFigures the switches that the lobby shows as figures
 * @property {string} [feat] the name of the ending that the standings count, if the game has one
 * @property {Record<string, (details: any) => string>} [unplayable] the game's own reasons for `bad_rules`
 *
 * @typedef {{felt: Felt, table: TablePart, deal: {layout: LayoutOf}, result: ResultPart}} Game
 * @typedef {{decks: number, jokers: number, cards: number, extraCard?: boolean, noUpcard?: boolean}} Layout `cards` to a hand
 * @typedef {(rules: Rules, seats: number, round: number) => Layout} LayoutOf
 */

/**
 * How one type of event shows.
 * @typedef {object} EventKind
 * @property {(event: any) => string} [deed] for the log, with cards as {7H}
 * @property {(event: any, view: View) => string} [call] what the player would say aloud
 * @property {Sound} [sound]
 * @property {(event: any, stage: Stage) => void} [motion]
 * @property {(view: View) => boolean} [endsTurn]
 * @property {boolean} [minor] the log tells it only in a turn of which there is nothing else to tell
 * @property {boolean} [fromStock] the seat gets the stock's top card, and has it last in the hand
 */

/** @typedef {Element | DOMRect | null | undefined} Spot */
/**
 * What a motion is made of. A `gap` is in milliseconds, and null is a card's back.
 * @typedef {object} Stage
 * @property {(card: Card | null, from: Spot, gap?: number) => void} gain flies to the event's seat
 * @property {(card: Card, to: Spot, gap?: number) => void} play flies from there
 * @property {(card: Card) => void} discard
 * @property {(card: Card | null, from: Spot, to: Spot, gap: number) => void} carry
 * @property {() => void} rap shakes the seat
 * @property {(meld: number, card: Card) => Spot} laid
 * @property {Spot} stock
 * @property {Spot} pile
 * @property {Spot[]} piled the pile's cards before the event, from the top
 * @property {Spot} felt
 */

/**
 * What a game adds to the drawing of the table.
 * @typedef {object} Felt
 * @property {(view: View, seat: number) => Badge[]} [badges]
 * @property {(view: View, seat: number) => Child[]} [inFront] what lies before a seat, in a game without melds on the table
 * @property {(view: View) => Child} [task] what one has to collect, as a `.task` that stays in sight before one's seat
 * @property {(view: View) => Child} [middle] all melds in one `#melds` of the game's own, in place of those before each seat
 * @property {(rules: Rules) => Look | undefined} [look] for pieces other than cards
 * @property {(view: View) => boolean} [stockAlone] there is no discard pile
 * @property {(view: View) => Child} [spreadPile] in place of a discard pile that shows only its top
 * @property {(view: View, meld: number) => number[]} [laidBy] the seat that each card of a meld counts for
 * @property {(result: any, players: Player[], you: number | null) => Child} [reckoning] how a round's points came about
 */

/** A mark on a seat: its class, what it shows, and what a screen reader says.
 * @typedef {{kind: string, shown: Child, spoken: string}} Badge */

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

/** @typedef {{tap: (at: number) => unknown, offer: string, sign: string, hinted: boolean, busy: boolean}} MeldProps */

/** Where a dragged card lands: the discard pile, a meld by its number, or the bare felt.
 * @typedef {"discard" | number | "felt"} Place */

/** @typedef {{letter: string, does: string, press: () => unknown}} Key */

/** A step of the guided round. It shows while it `applies`. @typedef {{name: string, text: string, at: "piles" | "hand", applies: boolean}} Pointer */

/** By code: its own, and those where it knows better. `view` is as it was at the tap.
 * @typedef {Record<string, (details: any, view: View) => string | false>} Refusals */

/**
 * @typedef {object} TablePart
 * @property {(view: View) => string} advice what to do now; nothing while one can only wait
 * @property {(view: View) => Child[]} buttons
 * @property {(view: View, from: Pile, depth: number) => PileProps} pile
 * @property {(view: View) => MeldProps[]} [melds] for a game with melds on the table
 * @property {(held: Held) => {onclick: () => unknown, target: boolean, hinted?: boolean, away?: string}} card `away` says where
 *   a card is that has left the hand for a move not yet made
 * @property {(view: View) => Held[]} [ringed] the cards of the hand that one tap would lay
 * @property {(held: Held, place: Place) => unknown} drop
 * @property {(from: Pile, depth: number) => unknown} draw a pile's card was dragged to the hand
 * @property {() => Key[]} keys
 * @property {(view: View) => Pointer[]} pointers
 * @property {(view: View) => boolean} countsMelds whether a meld's points matter
 * @property {(view: View) => Card[][]} [ownMelds] for a game whose melds stay in the hand, and always show there
 * @property {(view: View) => Card[]} [owed] the cards of the hand that must be laid in this turn
 * @property {(view: View) => Held[] | false} [previewed] the cards that `state.preview` is about, if not the selection
 * @property {Record<string, EventKind>} events its own, and whatever it shows differently of the turn's
 * @property {(view: View) => string} [news] what the view's events mean for oneself, worth a moment in the prompt
 * @property {Refusals} refusals
 */

/**
 * What a game says about its results, in games/NAME/result.js.
 * @typedef {object} ResultPart
 * @property {(outcome: Outcome) => string} headline
 * @property {(outcome: Outcome) => string} note a sentence on how the round is scored
 * @property {(result: Result, seat: number) => string} [sum] how a seat's gain comes about, if that needs saying
 * @property {(row: SheetRow, seat: number) => string} [mark] beside a gain on the sheet; else the winner has a star
 * @property {Record<string, string>} [legend] what its own marks mean, where they are no words
 */

export {};
