// The words, in English, for one's hand and the prompt in any game.

import { rewordable } from "../i18n/reword.js";

export default rewordable("hand", {
  /** @param {number} n */
  yourHand: (n) => `Your hand (${n})`,
  owed: "lay it",
  mustBeLaid: "must be laid",
  justDrawn: "just drawn",
  fresh: "new",
  inMeld: "in a meld",
  hint: "Hint",
  /** @param {string} cards */
  gained: (cards) => `New in your hand: ${cards}`,
  /** @param {string} cards */
  holding: (cards) => `Your hand: ${cards}`,

  sort: "Sort",
  sortBy: { suit: "Sort by suit", rank: "Sort by rank", melds: "Sort by melds" },
  sorted: { suit: "Sorted by suit.", rank: "Sorted by rank.", melds: "Sorted by melds." },
  again: { suit: "Tap again for suits.", rank: "Tap again for ranks.", melds: "Tap again for melds." },
  orderGoes: "Sorting replaces the order that you made.",
  groupsStay: "Sorting by suit or rank keeps your groups.",
  ungroupAll: "Undo all groups",
  group: "Group",
  ungroup: "Ungroup",
  newGroup: "Drop here for a new group",
  selectToGroup: "First select the cards for the group.",
  meld: "Meld",
  /** @param {string} verdict @param {string} cards */
  groupOf: (verdict, cards) => `Group${verdict && `, ${verdict}`}: ${cards}`,
  /** @param {string} cards */
  grouped: (cards) => `Grouped: ${cards}`,
  /** @param {string} cards */
  ungrouped: (cards) => `No longer in a group: ${cards}`,
  /** @param {string} card @param {number} at @param {number} of @param {number} group 0 for none */
  place: (card, at, of, group) => `${card}: place ${at} of ${of}${group ? `, in group ${group}` : ""}`,

  /** @param {string} name */
  turnOf: (name) => `It is ${name}’s turn.`,
  /** @param {string} name */
  turnOfBot: (name) => `It is ${name}’s turn. Tap the table to hurry the bots.`,
  roundOver: "The round is over.",
  timeWasUp: "Your time is up. A bot takes over for this turn.",
  /** @param {string} cards */
  nowPlay: (cards) => `The hint goes on: now play ${cards}.`,
  /** @param {string} card */
  nowDiscard: (card) => `The hint goes on: now discard ${card}.`,
  /** @param {string} cards */
  waiting: (cards) => `Your move${cards && ` with ${cards}`} is waiting for the connection.`,

  guideOffer: "First time here? Get a few tips as you play.",
  guideMe: "Yes, please",
  gotIt: "Got it",
  noPointers: "No tips, ever",

  keys: {
    plain: [
      ["← →", "Go from card to card"],
      ["Space", "Select the card"],
      ["Shift ← →", "Move the card, also into or out of a group"],
      ["Esc", "Select nothing"],
    ],
    hurry: "Hurry the bots, when you play alone",
    hand: "Go to the hand",
    group: "Group the selected cards, or ungroup them",
    selectGroup: "Select the card’s whole group",
  },
});
