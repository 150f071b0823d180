// The words of results and score sheets, in English.

import { rewordable } from "../../../i18n/reword.js";

export default rewordable("result", {
  whileAway: "While you were away",
  lastResult: "The last result",
  /** @param {string} points @param {number} rounds */
  finalScore: (points, rounds) => `${points} after ${rounds === 1 ? "one round" : `${rounds} rounds`}`,
  /** @param {string} headline */
  lastRound: (headline) => `Last round: ${headline}`,
  /** @param {number} n */
  place: (n) => ["1st", "2nd", "3rd"][n - 1],
  player: "Name",
  wentOut: "No cards",
  cardsLeft: "Cards left",
  round: "Round",
  gain: "Points",
  starMeans: "went out",
  total: "Total",
  /** @param {number} points @param {number} rounds */
  matchEnds: (points, rounds) =>
    `The match ends ${[points && `at ${points} points`, rounds && `after round ${rounds}`].filter(Boolean).join(" or ")}.`,
  wins: { lowest: "The lowest score wins.", highest: "The highest score wins." },
  /** @param {string} names */
  tieAtLimit: (names) => `The limit is reached, but the lead is shared: ${names}. Play goes on until one is ahead.`,
  nextRound: "Next round",
  youAreReady: "You are ready",
  /** @param {string} names */
  waitingFor: (names) => `Waiting for ${names}.`,
  /** @param {number} n */
  dealIn: (n) => `The deal follows within ${n}\u00a0s.`,
  /** @param {string} names @param {number} n */
  awayKeepSeats: (names, n) =>
    `${names} ${n === 1 ? "is away, and keeps the seat" : "are away, and keep their seats"} in a rematch.`,
  rematch: "Rematch",
  /** @param {string} names */
  wantRematch: (names) => `Up for a rematch: ${names}`,
  more: "More",
  toLobby: "Change game or seats",
  /** @param {number} n */
  replayRound: (n) => `Replay round ${n}`,
});
