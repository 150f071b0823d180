// The words of the day's deal, in English.

export default {
  about:
    "One round against the experts, without hints. Everyone here gets the same deal today, and your first try counts.",
  loading: "Loading…",
  play: "Play",
  carryOn: "Carry on",
  seeResult: "Result",
  again: "Practise",
  begun: "Begun",
  givenUp: "First try given up",
  otherGames: "Other games",
  inARow: "in a row",
  noStreak: "Finish a deal on each day, and your streak grows.",
  earlier: "Month before",
  later: "Month after",
  legend: { ahead: "better than the expert", level: "level", behind: "played" },
  expert: "Expert",
  /** @param {string} own @param {string} expert */
  beside: (own, expert) => `You ${own} · Expert ${expert}`,
  /** @param {number} place */
  place: (place) => `Place ${place}`,
  outcomes: {
    ahead: "You did better than the expert!",
    level: "You are level with the expert.",
    behind: "The expert did better with your deal.",
  },
  wins: { lowest: "Fewer points are better.", highest: "More points are better." },
  expertPlays: "The expert is playing your deal…",
  tryAgain: "Try again",
  ownReplay: "Your replay",
  expertsReplay: "Expert’s replay",
  notFirst: "This was practice: only your first try counts.",
  shuffled: "The server shuffled this deal by itself, in the same way for everyone.",
  shareTitle: "A line to share",
  copy: "Copy",
  copied: "Copied",
  calendar: "Calendar",
  /** @param {string} own @param {string} expert */
  shared: (own, expert) => `Me: ${own}${expert && `, the expert: ${expert}`}`,
};
