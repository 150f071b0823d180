// The words, in English, for a turn: drawing, laying and discarding.

import { rewordable } from "../../i18n/reword.js";

export default rewordable("play", {
  undo: "Undo",
  pass: "Pass",
  doneKey: "Pass, done, or discard",
  passed: "passed",
  passCall: "Pass",
  layDown: "Lay down",
  done: "Done",
  notDone: "Not yet",
  discard: "Discard",
  layOff: "Lay off",
  swap: "Swap",
  swapJoker: "Swap the joker",

  // What to do now
  drawEither: "Your turn! Tap the stock or the discard pile to draw a card.",
  drawStock: "Your turn! Tap the stock to draw a card.",
  /** @param {number} n */
  openWith: (n) => `Select melds worth ${n} points to open, or one card to discard.`,
  playOn: "Select cards to lay down or lay off, or one to discard.",
  meldOrDiscard: "Select cards to lay down, or one to discard.",
  layOffOrDiscard: "Select a card to lay off or to discard.",
  layReady: "“Lay down” lays the ringed cards. Or select cards yourself.",
  selectDiscard: "Select a card to discard.",
  discardOrMore: "Tap the pile to discard it, or select more cards for a meld.",
  discardIt: "Tap the pile to discard it.",
  /** @param {string} card */
  notThatCard: (card) => `You may not discard ${card} now.`,
  /** @param {number} n */
  selected: (n) => `${n} cards selected.`,
  selectMore: "Select more cards for a meld, or just one to discard.",
  selectJustOne: "No more melds can go down. Select just one card.",
  noMeldYet: "These cards make no set or run yet. Tap a card again to put it back.",
  /** @param {number} points @param {number} needed */
  tooLow: (points, needed) => `${points} of ${needed} points: add another meld.`,
  /** @param {number} points @param {number} needed */
  notEnough: (points, needed) => `${points} of ${needed} points: not enough to open.`,
  keepOne: "These cannot all go down: keep one card to discard.",
  layNow: "That works: tap “Lay down”.",
  /** @param {string} cards */
  layWithout: (cards) => `Tap “Lay down”. Staying in your hand: ${cards}`,
  tapMeld: "That fits: tap a glowing meld.",
  /** @param {string} card */
  layTaken: (card) => `Lay the ${card} that you took, or tap “Undo”.`,
  jokerOwed: "Lay the joker again in this turn, or “Done” puts it back.",
  jokerStuck: "Lay the joker again, or tap “Undo”: it no longer fits its old place.",
  tapDiscard: "Tap the card that you want to discard.",
  alreadyDrawn: "You have already drawn in this turn.",
  selectOne: "You have drawn. To discard, select exactly one card first.",
  selectFirst: "First select the cards in your hand to lay down.",
  selectForLayOff: "First select a card in your hand, then tap the meld.",

  // Questions
  ends: { low: "At the low end", high: "At the high end", both: "At both ends" },
  whichWay: "Where should it go?",
  whichReading: "Which way do you mean it?",
  asHinted: "as in the hint",
  reallyDiscard: "Really discard it?",
  jokerIsUseful: "A joker can stand for any card.",
  couldLayOff: "This card fits a meld on the table.",
  breaksMeld: "This card is part of a meld in your hand.",
  neverAsk: "Don’t ask again",
  keepCard: "Keep it",
  discardAnyway: "Discard it",

  pointers: {
    draw: "A turn starts with one card: unseen from the stock, or a discard that you can use.",
    melds: "Collect melds such as 7♥ 8♥ 9♥ or three queens. Select their cards and tap “Lay down”.",
    /** @param {number} n */
    opening: (n) => `Collect melds such as 7♥ 8♥ 9♥ or three queens. Your first melds together need ${n} points.`,
    layOff: "One of your cards fits a meld on the table. Select it, and that meld glows.",
    discard: "A discard ends your turn. The round ends when someone has no cards left.",
  },
  keys: {
    draw: "Draw from the stock",
    pile: "Take from, or discard to, the pile",
    nextMeld: "Go to the next meld that fits",
    done: "Done, or discard",
  },
  opened: "has opened",
  jokerReturned: "The joker went back to its place. Now tap the card to discard.",
  /** @param {string} card */
  swapped: (card) => `swapped ${card} for a joker`,
  /** @param {string} card */
  returned: (card) => `gave the joker back for ${card}`,
  notOpened: "Lay down your own first meld before you lay off or swap.",
  jokerFirst: "Lay the joker again first, or tap “Done” to put it back.",
  noJokerOwed: "You owe no joker.",
  /** @param {string} card */
  mustLayTaken: (card) => `Lay the ${card} that you took, or undo taking it.`,
  /** @type {Record<string, string>} */
  endings: { stock: "The stock ran out", stalemate: "Stalemate" },
  /** @type {Record<string, string>} */
  scored: {
    out: "Out! The others pay for the cards in their hands.",
    stock: "Nobody wins, and everyone pays for their hand.",
    stalemate: "Play has stopped moving. Everyone pays for their hand.",
  },
});
