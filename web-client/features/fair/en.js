// The fair-deal mark's words in English.

import { rewordable } from "../../i18n/reword.js";

export default rewordable("fair", {
  title: "Was the deal fair?",
  verdicts: {
    checked: {
      mark: "Fair deal, checked",
      meaning: "Your browser helped to shuffle, and has now worked the shuffle out again. Everything agrees.",
    },
    unused: {
      mark: "Shuffled without you",
      meaning:
        "Your cards agree with the shuffle, but your randomness was not used, so the proof is not complete. " +
        "That happens when it arrives after the deal. It should be rare.",
    },
    unseen: {
      mark: "Deal not seen here",
      meaning: "This browser did not see the whole deal from a seat, so it cannot vouch for this round.",
    },
    failed: {
      mark: "Deal check FAILED",
      meaning:
        "What the server revealed does not agree with what your browser saw. Do not trust this round: " +
        "download the record, and tell whoever runs this server.",
    },
  },
  findings: {
    hash: {
      checked: "The server’s secret fits the seal that it showed before the deal.",
      unseen: "This browser was not shown the seal before the deal.",
      failed: "The server’s secret does not fit the seal that it showed.",
    },
    share: {
      checked: "Your browser’s randomness went into the shuffle.",
      unseen: "No randomness from this browser went into the shuffle.",
    },
    bots: { checked: "No bot had a say in the shuffle.", failed: "A bot’s seat had a say in the shuffle." },
    cards: {
      checked: "The shuffle gives exactly the hand that you were dealt.",
      unseen: "This browser saw no hand as it was dealt.",
      failed: "You were dealt or drew other cards than the shuffle gives.",
    },
  },
  how: "How it works",
  method:
    "Before the deal the server seals a secret. Then each person’s browser adds randomness of its own, and all of it " +
    "together sets the order of the cards. After the round the secret is opened for everyone to check.",
  limits:
    "If everyone’s check passes, nobody chose the order, unless the server worked with one of the players. " +
    "No check can show that nobody looked: whoever runs the server could see the cards.",
  details: "The numbers",
  /** @type {Record<string, string>} */
  numbers: { hash: "Seal (SHA-256 of the secret)", secret: "Secret", random: "Your randomness" },
});
