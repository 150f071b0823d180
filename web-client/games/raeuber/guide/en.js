// How to play Räuber-Rommé, in English: with cards, and with tiles. The sentence for each switch comes from ../rules.

/** @param {boolean} tiles */
function wordsFor(tiles) {
  const [card, hand, rank, suit] = tiles ? ["tile", "rack", "number", "colour"] : ["card", "hand", "rank", "suit"];
  const [set, run, meld] = tiles ? ["group", "row", "row or group"] : ["set", "run", "meld"];
  return {
    /** @type {Record<string, string>} */
    titles: {
      melds: tiles ? "Groups and rows" : "Sets and runs",
      turn: "Your turn",
      opening: "First, open",
      rearranging: "Then the table is yours",
      controls: "On the screen",
      spare: `Look for spare ${card}s`,
      crosswise: `Turn ${run}s into ${set}s`,
      free_joker: "Free a joker",
      ahead: "Think while the others play",
    },
    rules: {
      aim: `Be the first with an empty ${hand}. To get there you may take apart all that lies on the table, and build it anew.`,
      pack: tiles ? "The tiles run from 1 to 13 in four colours, and each is there twice." : "You play with two decks.",
      set: `A ${set} is three or four ${card}s of one ${rank}, each of a different ${suit}.`,
      run: `A ${run} is three or more ${card}s of one ${suit}, in order and without a gap.`,
      layOrDraw: "“Draw” ends your turn at once. If you have laid, you end it with “Done”.",
      drawAndDiscard: `Draw from the stock or the discard pile. Your last ${card} may be laid or discarded.`,
      opening: `Your first ${set}s and ${run}s come from your ${hand} alone.`,
      together: `All ${set}s and ${run}s of your opening go down together.`,
      counting: tiles
        ? "A tile counts its number, and a joker counts as the tile that it replaces."
        : "A picture card counts 10. An ace counts 11, but 1 before a two. A joker counts as the card that it replaces.",
      rearranging: `Once you have opened, even in the same turn, you may move any ${card} on the table. In the end every ${meld} must be valid, and you must have added at least one ${card}. Nothing from the table goes to your ${hand}.`,
      move: `Tap a ${card}, then the ${meld} that it should join, or the empty place for a new one. “Split here” parts a ${run} at the ${card} that you tapped.`,
      gather: `You can select several ${card}s that go together, and move them at once.`,
      draft: `Nobody sees your moves until you confirm them. What is not valid yet is marked red, and your own ${card}s blue. You can go back a step, or put everything back.`,
      drag: `You can drag, too. If the table is so full that it scrolls, hold the ${card} for a moment first.`,
      joker: `A joker stands for any ${card}, and for another one when it is moved. It has to stay on the table.`,
      out: `The round ends as soon as a ${hand} is empty. Everyone else gets penalty points for the ${card}s they still hold.`,
      passing:
        "Once the stock is empty, you pass in place of drawing. When all have passed in a row, the round ends and everyone pays.",
      stock:
        "When the stock runs out, the discards are shuffled into a new one. The second time, the round ends and everyone pays.",
      stalemate: `If nobody lays a ${card} for a very long time, the round ends with no winner.`,
    },
    advice: {
      spare: `A ${set} of four can spare any of its ${card}s, and a ${run} of four either end. Two that go together and one borrowed make a new ${meld}.`,
      crosswise: `Three ${run}s of the same ${rank}s are also three ${set}s. Each of those has room for the fourth ${suit}.`,
      freeJoker: `Put the ${card} that a joker stands for in its place, and use the joker elsewhere in the same turn.`,
      ahead: "You can try things out before your turn. They wait for you, unless somebody changes the table first.",
    },
    notes: { twice: `one ${suit} twice`, mixed: `mixed ${suit}s`, split: `split a ${run}`, borrow: `borrow a ${card}` },
  };
}

export default { cards: wordsFor(false), tiles: wordsFor(true) };
