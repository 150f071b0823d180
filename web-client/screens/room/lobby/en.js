// The lobby's words, in English.

export default {
  /** @param {string} name */
  hello: (name) => `Hello, ${name}!`,
  scanToJoin: "Come and play",
  /** @param {number} n */
  seats: (n) => `${n} seats`,
  addSeat: "Add a seat",
  removeSeat: "Remove a seat",
  changeGame: "Change game",
  /** @param {string} game @param {number} n */
  tooMany: (game, n) => `${game} seats ${n}`,
  /** @param {string} names @param {number} n */
  tooManyWhy: (names, n) =>
    `${names} are at the table, so the game has not been changed. It can be once ${n === 1 ? "one of you sits" : `${n} of you sit`} out: tap a seat. Or open a second table.`,
  start: "Start",
  /** @param {number} n */
  startWithBots: (n) => (n === 1 ? "Start with 1 bot" : `Start with ${n} bots`),
  startWithoutBots: "Start without bots",
  /** @param {number} n */
  startWithMoreBots: (n) => (n === 1 ? "Start with 1 more bot" : `Start with ${n} more bots`),
  startWithoutMoreBots: "Start with no more bots",
  /** @param {string} names @param {number} n */
  leftOut: (names, n) => `${names} ${n === 1 ? "is" : "are"} away, and will not be dealt in.`,
};
