// How to play Contract Rummy, in English. The sentence for each switch comes from ../rules.

export default {
  /** @type {Record<string, string>} */
  titles: {
    contracts: "The contracts",
    collect: "Collect for the contract alone",
    open_ends: "Prefer runs that are open at both ends",
    claim_pays: "When a claim pays",
    keep_fits: "Keep what fits the table",
    high_cards: "When time runs short",
  },
  rules: {
    aim: "Each round has a contract, such as two sets. Lay it down, and then be the first to get rid of the rest of your hand.",
    /** @param {number} n */
    decks: (n) => `You play with ${n === 3 ? "three" : "two"} decks.`,
    set: "A set is three or more cards of one rank. Suits may repeat.",
    run: "A run is four or more cards of one suit, in order and without a gap. The ace is low or high.",
    contracts: "Everyone has the same contract, and each round has the next one.",
    open: "You open by laying exactly the contract’s sets and runs, all in one move. Each may be as long as you like. Of two runs in one suit, neither may start just above the other.",
    outlines: "The outlines on the table fill as you select or group cards. When all are full, tap “Lay down”.",
    layOff: "After that you make no new meld. You only lay off: add cards to anybody’s meld.",
    lastCard: "Your last card may be laid or discarded.",
    jokers: "A meld may hold any number of them, beside at least two other cards.",
    swap: "Once you may lay off, you may swap a joker out of a run for the card that it stands for. You must lay that joker again in the same turn, or put it back. A set keeps its jokers.",
    stock:
      "When the stock runs out, the discards are shuffled into a new one. The second time, the round ends and everyone pays.",
    champion: "After the last contract the lowest score wins. While it is shared, that contract is played again.",
  },
  advice: {
    collect:
      "A run is no use in a round of sets, nor a set in a round of runs, unless you can lay its cards off later. So first keep what brings the contract nearer, and let the rest go.",
    openEnds:
      "The five, six and seven of hearts wait for a four or an eight. The five, six and eight of spades wait for the seven alone.",
    claimPays:
      "A claim brings two more cards to get rid of. Claim a card that completes a meld of the contract, or nearly. Once you have opened, a claim mostly sets you back.",
    keepFits:
      "After opening, only cards that fit a meld on the table can be laid. Keep those, and avoid discarding them to a player who has opened.",
    highCards:
      "If others have opened and their hands are getting short, discard high cards that fit nowhere, so that you pay less.",
  },
  notes: {
    twice: "a suit may repeat",
    few: "too few",
    corner: "not round the corner",
    followOn: "one follows on from the other",
    staysInSet: "the joker stays",
    pictures: "10 for a picture card",
  },
};
