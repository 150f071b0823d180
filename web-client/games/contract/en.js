// What Contract Rummy says at the table and about a result, in English.

const NUMBERS = ["no", "one", "two", "three", "four"];

/** @param {number} n */
const cards = (n) => `${NUMBERS[n] ?? n} ${n === 1 ? "card" : "cards"}`;

export default {
  /** @param {string} contract @param {boolean} whole */
  contract: (contract, whole) => `The contract: ${contract}${whole ? ", with your whole hand" : ""}`,
  /** @param {string} kind @param {number} size */
  outline: (kind, size) => `${kind === "set" ? "Set" : "Run"} of ${NUMBERS[size]}`,
  means: { set: "one rank", run: "one suit" },
  /** @param {number} n */
  short: (n) => `${cards(n)} short`,
  complete: "✓ complete",
  /** @param {string} kind @param {number} size @param {number} short @param {number} others that are short too */
  lacks: (kind, size, short, others) =>
    `A ${kind} of ${NUMBERS[size]}: ${cards(short)} short.${others ? ` And ${NUMBERS[others]} more ${others > 1 ? "melds" : "meld"} to go.` : ""}`,
  met: "That is the contract: tap “Lay down”.",
  /** @param {string} contract */
  openOrDiscard: (contract) => `Select ${contract} to open, or one card to discard.`,
  /** @param {string} contract */
  selectContract: (contract) => `You open with exactly ${contract}, all in one move.`,
  followOn: "One run follows straight on from the other. Two runs of one suit need a gap, or must overlap.",
  /** @param {number} n */
  wholeHand: (n) => `This last contract takes your whole hand: ${cards(n)} would be left.`,
  openFirst: "Lay down the contract before you lay off or swap.",
  justOpened: "You have only just opened. You may lay off from your next turn on.",
  noNewMelds: "After the contract you lay no new melds. Lay cards off on those on the table.",
  selectToLayOff: "First select the cards to lay off.",
  /** @param {number} n @returns {string} */
  fitsNowhere: (n) => (n === 1 ? "That card fits no meld on the table." : "No meld takes all of these cards."),
  layKey: "Lay down the contract, or lay off",
  pointer: "Collect what the outlines show. Select or group your cards, and they fill.",
  /** @param {number} round @param {string} contract */
  inRound: (round, contract) => `Round ${round} asks for ${contract}.`,
};
