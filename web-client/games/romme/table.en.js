// The words, in English, that Rommé adds at the table.

export default {
  extraCard: "You start with an extra card, so you do not draw. Select cards to play.",
};
