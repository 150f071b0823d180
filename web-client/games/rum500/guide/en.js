// How to play 500 Rum, in English. The sentence for each switch comes from ../rules.

export default {
  /** @type {Record<string, string>} */
  titles: {
    draw: "Your turn: first, draw",
    lay: "Then lay, if you can",
    discard: "Last, discard",
    jokers: "Jokers",
    scoring: "Points",
    dig: "Dig into the pile",
    high_melds: "High cards are worth having",
    late: "Do not be caught with them",
    feeding: "Mind what you leave in the pile",
  },
  rules: {
    aim: "Score points by laying cards on the table in melds: sets and runs. What you still hold at the end counts against you.",
    /** @param {number} cards @param {number} decks */
    deal: (cards, decks) => `Everyone is dealt ${cards} cards from ${decks === 1 ? "one deck" : "two decks"}.`,
    ace: "The ace starts or ends a run, but no run passes through it.",
    draw: "Draw one card from the stock, or take from the discard pile, which lies spread for all to see.",
    top: "The top card is free: you need not lay it. But you may not discard it, or its twin, in that turn, unless you hold nothing else.",
    deep:
      "You may also take any deeper card, together with all that lie on it. That deepest card must reach the table " +
      "in the same turn. Touch a card to see what would come with it.",
    lay: "Lay as many melds as you like, or none. There is no minimum.",
    layOff:
      "You can also lay off, even with no meld of your own: add single cards to anybody’s meld. They count for you.",
    discard: "Put one card on the discard pile. That ends your turn.",
    controls: "Until you discard, Undo takes back what you laid, and what you took from the pile.",
    joker: "A joker stands for any card, as long as the meld has two real ones. Once on the table it stays there.",
    /** @param {boolean} jokers */
    values: (jokers) =>
      `Number cards count their number and picture cards 10. An ace counts 15, but 1 at the start of a run.${jokers ? " A joker always counts 15." : ""}`,
    end:
      "The round ends as soon as a hand is empty, with or without a discard. The stock is never reshuffled: once it " +
      "is empty you take from the pile or pass, and a pass ends the round. So does a very long time with nothing laid or drawn.",
    score:
      "Everyone then scores what they laid, less what they hold. That can be below zero, and going out earns nothing extra.",
    sum: "Points add up from round to round.",
    champion: "The highest score wins, and a tie is played off.",
  },
  advice: {
    dig:
      "More cards make more melds, so a big hand early in the round is a good thing. Look at everything that would " +
      "come with a card: here the queen brings two nines, and both sets go down.",
    highMelds:
      "Here you want to lay as much as you can, not to finish first. Three aces bring 45, and three twos only 6. So " +
      "early on, keep high pairs and throw low cards.",
    late:
      "When another hand is short or the stock is low, lay all that you can, dig no deeper than you can lay, and " +
      "throw your high cards: each would be taken off your score.",
    lateJoker: "A joker brings 15 on the table and costs 15 in your hand.",
    feeding:
      "Nothing in the pile is gone: anyone can dig for it. Do not throw a card that fits a meld on the table, or " +
      "that makes one with cards in the pile.",
  },
  notes: {
    pile: "the pile, top card on the right",
    mustLay: "take all three, and lay the eight",
    countsForYou: "7 for you, whoever laid the run",
    noSwap: "no swapping",
    /** @param {number} n */
    points: (n) => `${n} points`,
    /** @param {number} n */
    each: (n) => `${n} each`,
    /** @param {number} n */
    laid: (n) => `laid ${n}`,
    /** @param {string} sum */
    held: (sum) => `held ${sum}`,
    gift: "29 points for the next player",
  },
};
