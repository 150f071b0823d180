// A tile has the name of a card. This is its number.

/** @param {string} card */
export const numberOf = (card) => "A23456789TJQK".indexOf(card[0]) + 1;
