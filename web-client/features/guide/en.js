// The guide's words in English. The sentence for each switch comes from ../house-rules/en.js.

export default {
  title: "How to play",
  pages: { rules: "Rules", advice: "Advice" },
  /** @param {string} preset */
  house: (preset) => `${preset}, with house rules`,
  /** @type {Record<string, string>} */
  titles: {
    aim: "The aim",
    melds: "Sets and runs",
    draw: "Your turn: first, draw",
    lay: "Then lay, if you can",
    discard: "Last, discard",
    jokers: "Jokers",
    scoring: "The end of a round",
    match: "Who wins",
    high_cards: "Let lone high cards go",
    both_ways: "Keep cards that work both ways",
    pick_up: "When a discard is worth taking",
    open_sooner: "Open sooner",
    swap_pays: "When a swap pays",
    doubled: "Spot a doubled finish",
  },
  rules: {
    aim: "Be the first with an empty hand. You get there by laying your cards on the table in melds: sets and runs.",
    /** @param {string} game @param {number} seats */
    players: (game, seats) => `This is ${game} at a table of ${seats}.`,
    set: "A set is three or four cards of one rank, each of a different suit.",
    run: "A run is three or more cards of one suit, in order and without a gap.",
    draw: "Draw one card: unseen from the stock, or face up from the discard pile.",
    lay: "Lay as many melds as you like, or none. Laying your first in a round is called opening.",
    /** @param {boolean} highAce @param {boolean} jokers */
    worth: (highAce, jokers) =>
      `Number cards count their number and picture cards 10. An ace counts ${highAce ? "11, but 1 at the start of a run" : "11 in a set and 1 in a run"}.` +
      (jokers ? " A joker counts as the card that it stands for." : ""),
    layOff: "You can also lay off: add single cards to anybody’s meld.",
    discard: "Put one card on the discard pile. That ends your turn.",
    controls: "On the screen, tap cards and then a place that glows. Until you discard, Undo takes back what you laid.",
    joker: "A joker stands for any card.",
    /** @param {boolean} onlyOpened */
    swap: (onlyOpened) =>
      `${onlyOpened ? "Once you have opened, you" : "You"} may swap a joker on the table for the card that it stands ` +
      "for. You must lay that joker again in the same turn, or put it back.",
    out: "The round ends as soon as a hand is empty. Everyone else gets penalty points for the cards they still hold.",
    stalemate: "If nobody lays a card for a very long time, the round ends with no winner.",
    sum: "Penalty points add up from round to round.",
    champion: "The lowest score wins, and a tie is played off.",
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
    noDiscard:
      "Near the end, check whether every card fits on the table. If your last card can be laid off, do not discard " +
      "it: laying it doubles what the others pay.",
    oneTurn:
      "If nearly your whole hand is melds and you have laid nothing yet, waiting to go out in one turn doubles what " +
      "the others pay. But if someone beats you to it, you pay for every card. And watch for a player who has laid " +
      "nothing for a long time: they may be trying the same.",
  },
  notes: {
    stock: "stock",
    discards: "discard pile",
    set: "a set",
    run: "a run",
    twice: "one suit twice",
    few: "too few",
    mixed: "mixed suits",
    /** @param {string} points */
    each: (points) => `${points} each`,
    held: "in your hand",
    completes: "each makes a meld",
    worthIt: "completes a run",
    swap: "swap",
    newMeld: "your new meld",
  },
};
