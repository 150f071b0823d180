export default {
  standings: "Standings",
  ownResults: "Your results against bots",
  /** @type {Record<string, string>} */
  levels: { easy: "Easy bots", hard: "Hard bots", expert: "Expert bots" },
  struck: "This match has been struck, so it counts for nobody.",
  botWon: "A bot won, so nobody gains a win in the standings.",
  you: {
    cameTooLate: "You played fewer than half of the rounds, so this win is not in the standings.",
    /** @type {(wins: number, matches: number) => string} */
    nthWin: (wins, matches) =>
      wins === 1 ? "Your first win here." : `You have now won ${wins} of ${matches} matches here.`,
    drawsLevel: "You draw level on wins.",
    takesLead: "You now have the most wins.",
  },
  /** @param {string} name */
  other: (name) => ({
    cameTooLate: `${name} played fewer than half of the rounds, so this win is not in the standings.`,
    /** @type {(wins: number, matches: number) => string} */
    nthWin: (wins, matches) =>
      wins === 1 ? `A first win here for ${name}.` : `${name} has now won ${wins} of ${matches} matches here.`,
    drawsLevel: `${name} draws level on wins.`,
    takesLead: `${name} now has the most wins.`,
  }),
  /** @param {number} n */
  inARow: (n) => `That is ${n} in a row.`,
  /** @param {string} bots @param {number} wins @param {number} matches */
  against: (bots, wins, matches) =>
    `${bots}: you have won ${wins} of ${matches} ${matches === 1 ? "match" : "matches"}.`,
};
