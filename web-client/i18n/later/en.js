// The words, in English, that no one needs before the deal: questions, the menu, the chat and the results.

export default {
  /** @param {number} n */
  points: (n) => `${n} points`,
  fillSeat: "Keep it for a friend, or seat a bot.",
  level: "Level",
  noHouseRules: "This table plays without house rules.",
  /** @param {string} name */
  whichSeat: (name) => `Which seat for ${name}?`,
  onNewSeat: "A free or new seat",
  /** @param {string} name */
  inPlaceOf: (name) => `In place of the bot ${name}`,
  /** @param {string} name */
  giveSeatBack: (name) => `Give ${name}’s seat back`,
  letBotPlay: "Let a bot stand in",
  remove: "Remove",
  /** @param {string} name */
  reallyRemove: (name) => `${name} will lose the seat.`,
  moveSeat: "Move to another device",
  /** @param {number} n */
  moveHow: (n) => `Scan or open this on your other device within ${n} minutes. Whoever does gets your seat.`,
  leave: "Leave the table",
  leaveLobby: "Your seat will be free again.",
  leaveTable: "A bot takes your seat for good. For a break, just close the page.",
  forTheTable: "For the whole table",
  tapSeat: "Tap a seat to change a bot’s level or replace a player.",
  preferences: {
    sound: "Sound and vibration on my turn",
    askBeforeDiscard: "Ask before I discard a useful card",
    fourColours: "Four-colour suits",
    shortcuts: "Use the letter keys",
  },
  keyboard: "Keyboard",
  keys: [
    ["← →", "Go from card to card"],
    ["Space", "Select the card"],
    ["Shift ← →", "Move the card"],
    ["Esc", "Select nothing"],
    ["D", "Draw from the stock"],
    ["P", "Take from, or discard to, the pile"],
    ["L", "Lay down"],
    ["M", "Go to the next meld that fits"],
    ["H", "Go to the hand"],
    ["X", "Done, or discard"],
    ["U", "Undo"],
    ["S", "Sort"],
    ["?", "Hint"],
  ],
  noChat: "Nobody has written yet.",
  message: "Message",
  send: "Send",
  dealer: "Dealer",
  ends: { low: "At the low end", high: "At the high end", both: "At both ends" },
  whichWay: "Where should it go?",
  whichReading: "Which way do you mean it?",
  reallyDiscard: "Really discard it?",
  jokerIsUseful: "A joker can stand for any card.",
  couldLayOff: "This card fits a meld on the table.",
  neverAsk: "Don’t ask again",
  keepCard: "Keep it",
  discardAnyway: "Discard it",
  whileAway: "While you were away",
  youWinRound: "You win the round!",
  youWinMatch: "You win the match!",
  /** @param {string} name */
  winsMatch: (name) => `${name} wins the match`,
  endingNotes: {
    out: "Out! The others pay for the cards in their hands.",
    rummy: "Penalties are doubled.",
    stock: "Nobody wins, and everyone pays for their hand.",
    stalemate: "Play has stopped moving. Everyone pays for their hand.",
  },
  lastRound: "Last round: ",
  /** @type {Record<string, string>} */
  rummy: { no_discard: "Rummy, out with no discard! ", one_turn: "Rummy, the whole hand in one turn! " },
  wentOut: "No cards left",
  cardsLeft: "Cards left",
  thisRound: "Round",
  total: "Total",
  /** @param {number} points @param {number} rounds */
  matchEnds: (points, rounds) =>
    `The match ends ${[points && `at ${points} points`, rounds && `after round ${rounds}`].filter(Boolean).join(" or ")}. The lowest score wins.`,
  nextRound: "Next round",
  youAreReady: "You are ready",
  /** @param {string} names */
  waitingFor: (names) => `Waiting for ${names}.`,
  /** @param {number} n */
  dealIn: (n) => `The deal follows within ${n}\u00a0s.`,
  rematch: "Rematch",
  /** @param {string} names */
  wantRematch: (names) => `Up for a rematch: ${names}`,
  toLobby: "Change seats or rules",
  replay: "Replay",
  downloadRecord: "Download record",
};
