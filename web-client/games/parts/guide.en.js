// What the guides say alike of games that are won by an empty hand, in English.

export default {
  titles: {
    draw: "Your turn: first, draw",
    lay: "Then lay, if you can",
    discard: "Last, discard",
    claims: "Out of turn: “May I?”",
    jokers: "Jokers",
    scoring: "The end of a round",
  },
  draw: "Draw one card: unseen from the stock, or face up from the discard pile.",
  discard: "Put one card on the discard pile. That ends your turn.",
  controls: "On the screen, tap cards and then a place that glows. Until you discard, Undo takes back what you laid.",
  claimHow: "Tap “May I?” on the discard pile, any time before the next discard.",
  claimYields: "The player on turn comes first: if they take the card, nobody else gets it.",
  claimOrder:
    "When the player on turn draws from the stock, the card goes to the claimant who is next in turn. After that " +
    "draw it goes to the first who asks.",
  claimLimits:
    "You lay nothing until your own turn. Only a claim that wins the card is used up. You cannot claim your own " +
    "discard, or when the stock has fewer than two cards.",
  joker: "A joker stands for any card.",
  out: "The round ends as soon as a hand is empty. Everyone else gets penalty points for the cards they still hold.",
  stalemate: "If nobody lays a card for a very long time, the round ends with no winner.",
  sum: "Penalty points add up from round to round.",
  champion: "The lowest score wins, and a tie is played off.",
};
