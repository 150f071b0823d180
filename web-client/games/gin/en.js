// What Gin Rummy says at the table and about a result, in English.

export default {
  knock: "Knock",
  gin: "Gin",
  /** @param {number} n */
  deadwood: (n) => `Deadwood ${n}`,

  /** @param {string} card */
  offer: (card) => `Your turn! Tap ${card} on the pile to take it, or pass.`,
  /** @param {string} name @param {string} card */
  offerTo: (name, card) => `${name} may take ${card} or pass.`,
  offerFirst: "First take the turned-up card, or pass.",
  bothPassed: "You both passed. Tap the stock to draw a card.",
  /** @param {string} card @param {number} left */
  leaves: (card, left) => `Discarding ${card} leaves ${left} deadwood.`,
  /** @param {string} card @param {number} left */
  mayKnock: (card, left) => `Without ${card} you have ${left} deadwood: knock, or discard and play on.`,
  /** @param {string} card @param {number} left */
  lastKnock: (card, left) => `Without ${card} you have ${left} deadwood. Knock now, or the hand ends with no points.`,
  lastDiscard: "Whichever card you discard, the hand then ends with no points.",
  /** @param {string} card */
  isGin: (card) => `Without ${card} you have no deadwood: tap “Gin”!`,
  selectJustOne: "Select just one card to discard, or group these.",
  selectOneToKnock: "To knock, select just the card that you discard.",
  knockAfterDraw: "You can knock in your turn, after drawing.",
  justTaken: "The card that you just took from the pile has to stay for this turn.",
  /** @param {number} left @param {number} limit */
  tooHigh: (left, limit) => `That leaves ${left} deadwood. To knock you need ${limit ? `${limit} or less` : "none"}.`,
  meldsStay: "In Gin your melds stay in your hand until someone knocks.",

  /** @param {string} card */
  knocked: (card) => `knocked, discarding ${card}`,

  pointers: {
    draw: "In each turn you take one card and discard one. Take an open card only if it helps you.",
    melds: "Collect melds such as 7♥ 8♥ 9♥ or three queens. They stay in your hand; the rest is deadwood.",
    /** @param {number} limit */
    limit: (limit) =>
      `Throw high cards that fit nowhere. With ${limit ? `${limit} deadwood or less` : "no deadwood"} you may knock.`,
    knock: "Knocking ends the hand. You score if you have less deadwood than your opponent.",
  },
  callKnock: "Knock!",
  callGin: "Gin!",
  hasKnocked: "knocked",
  left: "deadwood",
  laidOff: "laid off",
  ginBonus: "gin",
  undercutBonus: "undercut",
  /** @param {number} n @returns {string} */
  points: (n) => (n === 1 ? "point" : "points"),
  /** @type {Record<string, string>} */
  endings: { gin: "Gin!", undercut: "Undercut!", stock: "The stock ran low", stalemate: "Stalemate" },
  /** @type {Record<string, string>} */
  notes: {
    gin: "A hand without deadwood gains the other’s deadwood, and the bonus.",
    knock: "The knocker had less deadwood, and gains the difference.",
    undercut: "The knocker did not have less deadwood, so the other gains the difference and the bonus.",
    stock: "Nobody knocked, so nobody scores.",
    stalemate: "Play has stopped moving, so nobody scores.",
  },
  /** @type {Record<string, string>} */
  marks: { gin: "Gin", undercut: "Undercut" },
};
