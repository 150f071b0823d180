// How Gin is dealt, for the fair-deal check.

/** @type {import("../../features/fair/shuffle.js").LayoutOf} */
export const layout = () => ({ decks: 1, jokers: 0, cards: 10 });
