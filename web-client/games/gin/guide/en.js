// How to play Gin, in English. The sentence for each switch comes from ../rules.

export default {
  /** @type {Record<string, string>} */
  titles: {
    deadwood: "Deadwood",
    turn: "Your turn: draw, then discard",
    knock: "Knocking",
    showdown: "The showdown",
    gin: "Gin",
    high_cards: "Let lone high cards go",
    both_ways: "Keep cards that work both ways",
    pick_up: "When a discard is worth taking",
    safe_discards: "Watch what they take",
    knock_early: "When to knock",
  },
  rules: {
    aim: "Arrange your hand in melds (sets and runs), with as little as possible left over. Then knock, before your opponent does.",
    deal: "You each get ten cards from one deck without jokers. Melds stay hidden in your hand until the round ends.",
    ace: "The ace is only low: A‑2‑3, but not Q‑K‑A. A card counts in one meld only.",
    deadwood:
      "The cards outside your melds are deadwood. An ace counts 1, a picture card 10, and the others their number. " +
      "The screen finds your best melds and adds up the rest.",
    turn:
      "Draw one card, unseen from the stock or face up from the discard pile, and then discard one. A card that you " +
      "took from the pile has to stay for that turn.",
    offer:
      "A round begins with an offer: the player who did not deal takes the turned-up card or passes, and then the " +
      "dealer may. If both pass, the first draws from the stock.",
    knock: "A knock ends the round. It takes the place of your discard, and the ten cards that you keep count.",
    knockHow: "The button lights up when you can, but you never have to.",
    layOff:
      "Both hands are shown. The defender’s cards that fit the knocker’s melds are laid off there, and do not count.",
    difference: "If the knocker has less deadwood, the knocker scores the difference.",
    undercut: "If the defender has as little or less, that is an undercut, and the defender scores the difference.",
    gin: "A knock with no deadwood is gin. Nothing can be laid off, and you score all of your opponent’s deadwood.",
    void: "If a discard leaves two cards in the stock, or nobody draws from it for fifty turns, the round ends and nobody scores.",
    sum: "Points add up from round to round, and you take turns to deal.",
    champion: "The highest score wins, and a tie is played off.",
  },
  advice: {
    highCards:
      "A king with no partner is 10 deadwood all by itself. Discard lone high cards first, and keep " +
      "aces and twos: a few of those beside your melds may be all that you need.",
    onlyGin:
      "Here every card has to end in a meld, so keep what has the most partners. Among equals let the high card go: " +
      "it costs you most if your opponent gets gin.",
    bothWays:
      "A card that could join a set or a run gives you two chances. A pair of sevens waits for two different cards; " +
      "with an eight beside it, four will do. Stop waiting for a card that lies buried in the pile.",
    pickUp:
      "Your opponent sees what you take, and will hold back its neighbours. Take a discard when it makes or extends " +
      "a meld, or lets you knock. For a mere pair, the stock is usually better.",
    safe:
      "A card that your opponent takes is probably in a meld. Hold back its rank and its neighbours in the suit. " +
      "A rank that they have thrown away themselves is safer.",
    knockEarly:
      "In the first few turns, knock as soon as you can: your opponent probably still holds high cards, and you score them.",
    knockLate:
      "Late in the round they have little deadwood too, and can lay off. A knock near the limit then risks an " +
      "undercut, and it can be better to play on for gin.",
  },
  notes: {
    melds: "melds count nothing",
    /** @param {string} sum */
    deadwood: (sum) => `deadwood ${sum}`,
    laidOff: "both are laid off",
    /** @param {number} n */
    knocker: (n) => `knocks with ${n}`,
    /** @param {string} sum */
    defender: (sum) => `gives away ${sum}`,
    held: "in your hand",
    completes: "each makes a meld",
    worthIt: "completes a run",
    theyTook: "they took this",
    keepBack: "do not throw these",
  },
};
