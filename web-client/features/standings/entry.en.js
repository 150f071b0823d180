export default {
  standings: "Standings",
  ownResults: "Your results against bots",
  /** @type {Record<string, string>} */
  levels: { easy: "Easy bots", hard: "Hard bots", expert: "Expert bots" },
  struck: "The host has struck this match, so it counts for nobody.",
  /** @param {string} name */
  cameTooLate: (name) => `${name} played fewer than half of the rounds, so this win is not in the standings.`,
  botWon: "A bot won, so nobody gains a win in the standings.",
  /** @param {string} name @param {number} wins @param {number} matches */
  nthWin: (name, wins, matches) =>
    wins === 1 ? `A first win here for ${name}.` : `${name} has now won ${wins} of ${matches} matches here.`,
  /** @param {string} name */
  drawsLevel: (name) => `${name} draws level at the top.`,
  /** @param {string} name */
  takesLead: (name) => `${name} takes the lead.`,
  /** @param {number} n */
  inARow: (n) => `That is ${n} in a row.`,
  /** @param {string} bots @param {number} wins @param {number} matches */
  against: (bots, wins, matches) =>
    `${bots}: you have won ${wins} of ${matches} ${matches === 1 ? "match" : "matches"}.`,
};
