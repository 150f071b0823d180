// How 500 Rum is dealt, for the fair-deal check.

/** @type {import("../../features/fair/shuffle.js").LayoutOf} */
export function layout({ jokers }, seats) {
  const decks = seats >= 5 ? 2 : 1;
  return { decks, jokers: Number(jokers) * decks, cards: seats === 2 ? 13 : 7 };
}
