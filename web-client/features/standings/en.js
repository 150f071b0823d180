// The words of the standings, in English.

export default {
  standings: "Standings",
  ownResults: "Your results against bots",
  loading: "Loading…",
  nothingYet: "No match has been finished here yet. From the first one on, this shows who is ahead.",
  nothingThen: "No match was finished in this game and period.",
  whatCounts:
    "More wins come first, then fewer matches, then more rounds won. Whoever leaves after the first round has lost the match, and whoever takes a seat over must play half of its rounds.",
  keptHere: "These results are kept in this browser alone. A match counts for the level of its strongest bot.",
  allGames: "All games",
  period: "Period",
  allTime: "All time",
  name: "Name",
  against: "Against",
  wins: "Wins",
  matches: "Matches",
  average: "Avg. score",
  /** @param {number} n */
  roundsWon: (n) => `${n} ${n === 1 ? "round" : "rounds"} won`,
  /** @param {number} n @param {string} what */
  feats: (n, what) => `${n} × ${what}`,
  /** @param {number} n */
  streak: (n) => `longest streak ${n}`,
  winsOverTime: "Wins over time",
  firstMatch: "First match",
  headToHead: "Head to head",
  whose: "Whose results",
  versus: "against",
  /** @param {number} ahead @param {number} level @param {number} behind */
  record: (ahead, level, behind) => `${ahead} ahead, ${level ? `${level} level, ` : ""}${behind} behind`,
  download: "Download for Excel",
  latestWins: "Latest wins",
  nothingCounts: "No match has counted yet.",
  noWinYet: "Nobody has won yet: the crown is there to be taken.",
  /** @param {number} n */
  winCount: (n) => `${n} ${n === 1 ? "win" : "wins"}`,
  /** @param {string} name @param {number} wins @param {number} matches */
  leads: (name, wins, matches) =>
    `${name} leads, having won ${wins} of ${matches} ${matches === 1 ? "match" : "matches"}.`,
  /** @param {string} names */
  shareLead: (names) => `${names} share the lead.`,
  /** @param {number} n */
  onARun: (n) => `The last ${n} in a row.`,
  columns: ["Matches", "Wins", "Average score", "Rounds won", "Rummies or gins", "Longest streak"],
  /** @param {string} name */
  aheadOf: (name) => `Ahead of ${name}`,
  pastMatches: "Past matches",
  olderMatches: "Show older matches",
  /** @param {string} name */
  won: (name) => `${name} won`,
  /** @param {string} name */
  finishedFor: (name) => `A bot finished for ${name}`,
  youWon: "You won",
  botWon: "A bot won",
  /** @param {string} points */
  ownScore: (points) => `Your score: ${points}`,
  /** @param {string} name */
  endedBy: (name) => `Ended early by ${name}`,
  /** @param {string} name */
  left: (name) => `${name} left, and it counts as lost`,
  /** @param {string} name */
  cameLate: (name) => `${name} came too late for it to count`,
  struck: "Struck: it counts for nobody",
  strike: "Strike this match",
  countAgain: "Count it again",
  round: "Round",
  total: "Total",
  replay: "Replay",
  downloadRecord: "Download record",
  toItsRoom: "Open its table, for the replay",
};
