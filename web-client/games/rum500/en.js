// What 500 Rum says at the table and about a result, in English.

/** @param {number} n */
const count = (n) => (n === 1 ? "1 card" : `${n} cards`);
/** @param {number} n */
const above = (n) => (n === 1 ? "the card on top of it" : `the ${n} cards on top of it`);

export default {
  take: "Take",
  count,
  deeperKey: "Look one card deeper into the pile",

  draw: "Your turn! Tap the stock, or any card of the pile.",
  takeOrPass: "The stock is empty. Take from the pile, or pass to end the round.",
  stockEmpty: "The stock is empty. Take from the pile, or pass.",
  /** @param {string} card @param {number} n */
  wouldCome: (card, n) => (n ? `${card} would come with ${above(n)}.` : `${card} lies on top, and would come alone.`),
  /** @param {string} card */
  takeTop: (card) => `${card} comes alone, and need not be laid.`,
  /** @param {string} card @param {number} n */
  takeDeep: (card, n) => `${card} comes with ${above(n)}. You can lay it at once, and must.`,
  /** @param {string} card @param {number} n */
  cannotLay: (card, n) => `${card} comes with ${above(n)}, but you could not lay it.`,
  reallyTake: "Really take these?",
  /** @param {string} card */
  warning: (card) => `You would have to lay ${card} in this turn, and cannot. You could only undo taking it.`,
  leave: "Leave them",
  takeAnyway: "Take anyway",

  /** @param {string} card @param {number} n */
  tookDeep: (card, n) => `took ${card} with ${count(n)} on top`,

  pointer: "You may dig into the pile: you get all that lies on the card, and must lay that card at once.",
  /** @param {string} card */
  took: (card) => `took ${card}`,
  /** @param {number} n */
  takes: (n) => `I’ll take ${n}`,
  /** @param {number} n */
  laid: (n) => `${n} laid`,
  /** @param {number} n */
  laidSoFar: (n) => `${n} points laid in this round`,
  /** @param {number} n */
  pile: (n) => `Discard pile, ${n === 1 ? "1 card" : `${n} cards`}`,
  emptyPile: "Discard pile, empty",
  /** @type {(card: string, depth: number) => string} */
  inPile: (card, depth) =>
    depth === 1 ? `${card}, on top` : `${card}, with the ${depth === 2 ? "card" : `${depth - 1} cards`} above it`,
  layable: "can be laid at once",
  youGoOut: "You go out!",
  /** @param {string} name */
  goesOut: (name) => `${name} goes out`,
  note: "Everyone scores what they laid, less what they still hold.",
};
