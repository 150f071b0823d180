// How to play the Rommé family, in English. The sentence for each switch comes from ../rules.

export default {
  /** @type {Record<string, string>} */
  titles: {
    high_cards: "Let lone high cards go",
    both_ways: "Keep cards that work both ways",
    pick_up: "When a discard is worth taking",
    open_sooner: "Open sooner",
    swap_pays: "When a swap pays",
    claim_pays: "When a claim pays",
    doubled: "Spot a doubled finish",
  },
  rules: {
    aim: "Be the first with an empty hand. You get there by laying your cards on the table in melds: sets and runs.",
    lay: "Lay as many melds as you like, or none. Laying your first in a round is called opening.",
    /** @param {boolean} highAce @param {boolean} jokers */
    worth: (highAce, jokers) =>
      `Number cards count their number and picture cards 10. An ace counts ${highAce ? "11, but 1 at the start of a run" : "11 in a set and 1 in a run"}.` +
      (jokers ? " A joker counts as the card that it stands for." : ""),
    together:
      "The melds of your opening go down together, in one move: select the cards of all of them, then tap “Lay down”.",
    layOff: "You can also lay off: add single cards to anybody’s meld.",
    /** @param {boolean} onlyOpened */
    swap: (onlyOpened) =>
      `${onlyOpened ? "Once you have opened, you" : "You"} may swap a joker on the table for the card that it stands ` +
      "for. You must lay that joker again in the same turn, or put it back.",
  },
  advice: {
    highCards:
      "A king with no partner is unlikely to make a meld, and costs you 10 if someone goes out. A lone two costs " +
      "only 2. So discard lone high cards first, above all when another hand is getting short.",
    /** @param {string} cost */
    dearAce: (cost) => `A lone ace is risky: here it costs ${cost}.`,
    /** @param {string} cost */
    cheapAce: (cost) => `An ace is cheap to keep: here it costs only ${cost}.`,
    /** @param {string} cost */
    dearJoker: (cost) => `Do not be caught with a joker, which costs ${cost}.`,
    bothWays:
      "A card that could join a set or a run gives you two chances. A pair of sevens waits for two different cards; " +
      "with an eight beside it, four will do.",
    twins: "Two copies of the very same card never go in one meld, so they are no pair.",
    pickUp:
      "Everyone sees what you take, and can hold back the cards that go with it. So take a discard when it " +
      "completes a meld or can be laid off. For a mere pair, the stock is usually better.",
    pickUpToLay:
      "A card that you take goes on the table at once, along with its meld, and others may lay off there. It pays " +
      "when you wanted to lay those cards anyway.",
    /** @param {number} points */
    pickUpToOpen: (points) => `Count first: if you have not opened, the turn must bring your ${points} points.`,
    pickUpOpened: "Here the pile is yours only after opening, which is one more reason to open early.",
    /** @param {number} points */
    openSooner: (points) =>
      `Until you have your ${points} points, a high pair is worth more than a low one: three queens bring 30, and three twos only 6.`,
    openWithJoker: "A joker brings most in place of a high card.",
    swapPays:
      "Swap when the joker completes a meld in your hand. Here the five frees the joker, and the nine and ten go " +
      "with it: you are rid of three cards, not one.",
    claimPays:
      "A claim leaves you with two more cards to get rid of. It pays early in a round, when the card completes a " +
      "meld. Do not claim for a mere pair, or when another hand is getting short.",
    /** @param {number} points */
    openAtAll: (points) => `If the round ends before you have opened, you pay ${points} points, whatever you hold.`,
    noDiscard:
      "Near the end, check whether every card fits on the table. If your last card can be laid off, do not discard " +
      "it: laying it doubles what the others pay.",
    oneTurn:
      "If nearly your whole hand is melds and you have laid nothing yet, waiting to go out in one turn doubles what " +
      "the others pay. But if someone beats you to it, you pay for every card. And watch for a player who has laid " +
      "nothing for a long time: they may be trying the same.",
  },
  notes: {
    /** @param {string} points */
    each: (points) => `${points} each`,
    held: "in your hand",
    completes: "each makes a meld",
    worthIt: "completes a run",
    completesSet: "completes a set",
    swap: "swap",
    newMeld: "your new meld",
  },
};
