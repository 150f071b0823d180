// The replay's words in English.

/** @typedef {"draw" | "take" | "meld" | "lay_off" | "swap" | "return_joker" | "undo" | "discard"} Move */

export default {
  title: "Replay",
  whichRound: "Round",
  /** @param {number} n */
  round: (n) => `Round ${n}`,
  position: "Position in the round",
  /** @param {number} at @param {number} last */
  step: (at, last) => `Step ${at} of ${last}`,
  back: "One step back",
  forward: "One step forward",
  play: "Play",
  pause: "Pause",
  hands: "Hands",
  melds: "Melds",
  piles: { stock: "Stock", discard: "Discards" },
  you: "you",
  out: "No cards left",
  /** @param {number} penalty @param {number} total */
  score: (penalty, total) => `+${penalty} → ${total}`,
  /** @param {string} dealer */
  dealt: (dealer) => `${dealer} has dealt.`,
  /** @type {Record<Move, (name: string, cards: string) => string>} */
  did: {
    draw: (name, card) => `${name} draws ${card} from the stock.`,
    take: (name, card) => `${name} takes ${card} from the discards.`,
    meld: (name, cards) => `${name} melds ${cards}.`,
    lay_off: (name, card) => `${name} lays off ${card}.`,
    swap: (name, card) => `${name} swaps ${card} for a joker.`,
    return_joker: (name) => `${name} puts the joker back.`,
    undo: (name) => `${name} takes that back.`,
    discard: (name, card) => `${name} discards ${card}.`,
  },
  rebuilt: "The discards become the new stock.",
  /** @type {Record<import("../../net/wire.js").Ending, (winner: string) => string>} */
  endings: {
    out: (winner) => `${winner} is out.`,
    rummy: (winner) => `Rummy for ${winner}! Penalties are doubled.`,
    stock: () => "The stock is used up, so everyone pays.",
    stalemate: () => "Play has stalled, so everyone pays.",
  },
  /** @param {string} name */
  champion: (name) => `${name} wins the match.`,
  coach: "The coach",
  noCoach: "The coach’s marks are missing.",
  thinking: "The coach is looking at your moves…",
  /** @param {number} n */
  found: (n) =>
    n ? `The coach marked ${n} of your moves. The bulb takes you there.` : "The coach found no costly move of yours.",
  /** @param {number} n */
  nextMark: (n) => `Go to the coach’s next mark, of ${n} in all`,
  /** @type {Record<string, string>} */
  kinds: {
    opening: "A missed opening",
    meld: "A missed meld",
    lay_off: "A missed lay-off",
    joker: "A missed joker",
    rummy: "A missed rummy",
    draw: "A poor draw",
    discard: "A poor discard",
  },
  /** @param {number} n */
  cost: (n) => `about ${n} ${n === 1 ? "point" : "points"}`,
  better: "Better:",
  /** @type {Record<Move, (cards: string) => string>} */
  move: {
    draw: () => "draw from the stock",
    take: () => "take the discard",
    meld: (cards) => `meld ${cards}`,
    lay_off: (card) => `lay off ${card}`,
    swap: (card) => `swap ${card} for the joker`,
    return_joker: () => "put the joker back",
    undo: () => "undo",
    discard: (card) => `discard ${card}`,
  },
  cannotOpen: "The record cannot be opened",
  /** @type {Record<import("./record.js").Unreadable["why"], (facts: {limit: number, round?: number, step?: number}) => string>} */
  unreadable: {
    large: ({ limit }) => `This file is too large. A record has at most ${limit} MiB.`,
    foreign: () =>
      "This file is not a Rummy Table record. Records are the .json files that you can download after a round.",
    cut: () => "This record is damaged or incomplete. Try downloading it again.",
    newer: () => "This record comes from a newer Rummy Table. Open it there, or have this server updated.",
    empty: () => "This record has no finished round yet.",
    broken: ({ round, step }) =>
      `This record is damaged${round ? ` in round ${round}` : ""}${step ? `, at step ${step}` : ""}.`,
  },
};
