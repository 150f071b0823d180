// The replay's words for the moves that several games share, in English.

export default {
  did: {
    /** @param {string} name @param {string} card */
    draw: (name, card) => `${name} draws ${card} from the stock.`,
    /** @param {string} name @param {string} cards */
    take: (name, cards) => `${name} takes ${cards} from the discards.`,
    /** @param {string} name @param {string} cards */
    meld: (name, cards) => `${name} melds ${cards}.`,
    /** @param {string} name @param {string} card */
    layOff: (name, card) => `${name} lays off ${card}.`,
    /** @param {string} name @param {string} card */
    discard: (name, card) => `${name} discards ${card}.`,
    /** @param {string} name */
    undo: (name) => `${name} takes that back.`,
    /** @param {string} name */
    pass: (name) => `${name} passes.`,
  },
  advised: {
    draw: "draw from the stock",
    /** @param {number} depth */
    take: (depth) => (depth === 1 ? "take the discard" : `take the top ${depth} discards`),
    /** @param {string} cards */
    meld: (cards) => `meld ${cards}`,
    /** @param {string} card */
    layOff: (card) => `lay off ${card}`,
    /** @param {string} card */
    discard: (card) => `discard ${card}`,
    undo: "undo",
    pass: "pass",
  },
};
