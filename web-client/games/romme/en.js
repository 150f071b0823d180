// What the Rommé family says at the table and about a result, in English.

export default {
  extraCard: "You start with an extra card, so you do not draw. Select cards to play.",
  /** @type {Record<string, string>} */
  rummy: { no_discard: "Rummy, out with no discard!", one_turn: "Rummy, the whole hand in one turn!" },
  flatSum: "Whoever has not opened pays a flat sum instead.",
  collects: "The winner’s score falls by what the others pay.",
  legend: { "★★": "rummy: the others paid double" },
  unopened: "flat sum",
  doubled: "Penalties are doubled.",
};
