// The words for claiming a discard out of turn, in English.

export default {
  /** @param {number} left */
  mayI: (left) => `May I? · ${left} left`,
  asked: "You have asked",
  claimKey: "May I? Ask for the discard out of turn",
  /** @param {string} name @param {string} card */
  mayClaim: (name, card) => `${name} is playing. Want ${card}? Tap it: it comes with a penalty card.`,
  /** @param {string} card */
  mayClaimAlone: (card) => `Want ${card} with a penalty card? Tap it. If not, tap the table to hurry.`,
  /** @param {string} card @param {string} name */
  waitFor: (card, name) => `You have asked for ${card}. ${name} draws first.`,
  /** @param {string[]} names @param {string} card @param {boolean} mayTake */
  wanted: (names, card, mayTake) =>
    `Your turn! ${names.join(" and ")} ${names.length > 1 ? "ask" : "asks"} for ${card}. ${mayTake ? "Take it yourself, or draw" : "Draw"} from the stock.`,
  /** @param {string} card @param {number} left */
  won: (card, left) =>
    `${card} is yours, with a penalty card. ${left === 1 ? "1 claim" : `${left || "No"} claims`} left.`,
  /** By the reason. @type {Record<string, (card: string, name: string) => string>} */
  lapsed: {
    taken: (card, name) => `${name} was on turn, and took ${card}.`,
    nearer: (card, name) => `${name} asked too and is nearer in turn, so gets ${card}.`,
    stock_low: (card) => `The stock is too low for a penalty card, so nobody gets ${card}.`,
  },
  costNothing: "Asking cost you nothing.",
  /** @param {string} name @param {string} card */
  putBack: (name, card) => `${name} put ${card} back. Tap it to ask for it again.`,
  /** @param {string} card */
  overtaken: (card) => `Just too late for ${card}. You have not asked for the new card.`,
  notOpen: "You can only ask for a card that has just been discarded.",
  /** @type {Record<string, string>} */
  refused: {
    no_claims: "This table plays without “May I?”.",
    too_late: "Just too late for that card. Asking cost you nothing.",
    own_discard: "You discarded that card yourself.",
    on_turn: "It is your own turn, so there is no need to ask.",
    none_left: "You have used all your claims in this round.",
    waiting: "You have asked already.",
    stock_low: "The stock is too low for a penalty card, so nobody can ask now.",
  },
  /** @type {Record<"claimed" | "claim_won" | "claim_lapsed", (card: string) => string>} */
  deeds: {
    claimed: (card) => `asked for ${card}`,
    claim_won: (card) => `got ${card} and a penalty card`,
    claim_lapsed: (card) => `did not get ${card}`,
  },
  knocks: "May I?",
  claiming: "asks for the discard",
  call: "May I?",
  /** @param {number} n */
  claimsLeft: (n) => (n === 1 ? "1 claim left" : `${n} claims left`),
  /** @type {(card: string, own: boolean) => string} */
  gets: (card, own) => `${own ? "You get" : "Gets"} ${card} and a penalty card`,
  notWhenSlow: "Nobody can claim a discard then: it would always go to whoever happened to be online.",
  notAllowed: "You cannot claim that card now.",
};
