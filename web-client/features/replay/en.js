// The replay's words in English.

import { rewordable } from "../../i18n/reword.js";

export default rewordable("replay", {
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
  piles: { stock: "Stock", discards: "Discards" },
  you: "you",
  allMelded: "All in melds",
  out: "No cards left",
  /** @param {string} dealer */
  dealt: (dealer) => `${dealer} has dealt.`,
  rebuilt: "The discards become the new stock.",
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
  /** @param {number} n */
  cost: (n) => `about ${n} ${n === 1 ? "point" : "points"}`,
  played: "Played:",
  better: "Better:",
  toTable: "Back to the table",
  /** @type {Record<import("./verdict.js").Verdict["verdict"] | "checking", (where: {round?: number, step?: number}) => string>} */
  verdicts: {
    checking: () => "From a file. The server has yet to check its moves and points…",
    right: () => "✓ Checked: fairly dealt, legally played and correctly scored.",
    wrong: ({ round, step }) =>
      `This file has been changed: it is not true to the rules in round ${round}${step ? `, at step ${step}` : ""}.`,
    not_a_record: () => "This file has been changed: parts of a record are missing or wrong.",
    too_large: () => "Moves and points are not checked: the file is too large for the server.",
    failed: () => "Moves and points are not checked: the server could not do it just now.",
  },
  checkAgain: "Try again",
  more: "Details",
  trustTitle: "Can this record be trusted?",
  rightMeans:
    "The server has dealt each round again and played every move. That does not show who played it, or where: " +
    "anyone can edit the names in a file.",
  byCommand: "Whoever has Rummy Table installed can check a record with this command:",
  /** @type {Record<import("./audit.js").Flaw["what"], (round: number) => string>} */
  flaws: {
    deal: (round) => `This file has been changed: the deal of round ${round} is not what its shuffle gives.`,
    draw: (round) => `This file has been changed: a card drawn in round ${round} was not the top of the stock.`,
    hands: (round) => `This file has been changed: the last hands of round ${round} do not follow from its moves.`,
    scores: (round) => `This file has been changed: the totals after round ${round} do not add up.`,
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
  /** @type {Record<string, string>} */
  kinds: {
    meld: "A missed meld",
    lay_off: "A missed lay-off",
    wait: "Laid too early",
    laying: "A better way to lay",
    draw: "A poor draw",
    discard: "A poor discard",
  },
});
