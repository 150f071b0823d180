// The words of the standings, in English.

export default {
  standings: "Standings",
  ownResults: "Your results against bots",
  loading: "Loading…",
  nothingYet: "No match has been finished here yet. From the first one on, this shows who is ahead.",
  nothingThen: "No match was finished in this game and period.",
  whatCounts: "A match counts for whoever has the seat at its end. One that was ended early counts for nobody.",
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
  downloadCsv: "Download as CSV",
  separator: ",",
  columns: ["Matches", "Wins", "Average score", "Rounds won", "Rummies or gins", "Longest streak"],
  /** @param {string} name */
  aheadOf: (name) => `Ahead of ${name}`,
  pastMatches: "Past matches",
  olderMatches: "Show older matches",
  /** @param {string} name */
  won: (name) => `${name} won`,
  /** @param {string} name */
  finishedFor: (name) => `A bot finished for ${name}`,
  round: "Round",
  total: "Total",
  replay: "Replay",
  downloadRecord: "Download record",
  toItsRoom: "Open its room, for the replay",
};
