// What Räuber-Rommé says at the table and about a result, in English: of cards, and of tiles.

/** @param {boolean} tiles */
function wordsFor(tiles) {
  const [card, cards, hand, inHand] = tiles
    ? ["tile", "tiles", "rack", "on your rack"]
    : ["card", "cards", "hand", "in your hand"];
  const [meld, melds] = tiles ? ["row or group", "rows or groups"] : ["meld", "melds"];
  const [run, set] = tiles ? ["row", "group"] : ["run", "set"];
  const newMeld = tiles ? "New row or group" : "New meld";
  const worth = (/** @type {number} */ n) => (n > 1 ? `${melds} worth ${n} points` : `a ${meld}`);
  return {
    newMeld,
    putAllBack: "Put everything back",
    stepBack: "Step back",
    split: "Split here",
    otherEnd: "To the other end",
    takeBack: `Back to the ${hand}`,
    nextMove: "Next move",
    draw: "Draw",

    // What to do now
    layOrDiscard: `Move any ${card}: tap it, then its new place. Or select one to discard.`,
    /** @param {number} n */
    openOrDiscard: (n) => `Open with ${worth(n)}, or select one ${card} to discard.`,
    /** @param {boolean} stock whether there is any left to draw */
    layOrDraw: (stock) => `Your turn! Tap any ${card}, then its new place. Or ${stock ? "draw" : "pass"}.`,
    /** @param {number} n @param {boolean} stock */
    openOrDraw: (n, stock) => `Your turn! Open with ${worth(n)}, or ${stock ? "draw" : "pass"}.`,
    canOpen: `You can open: “Lay down” lays the ringed ${cards}.`,
    moreOrDone: `Lay more ${cards}, or tap “Done”.`,
    /** @param {number} n on a table that scrolls, they may be out of sight */
    tapGlowing: (n) =>
      `It fits in ${n === 1 ? "one glowing place" : `${n} glowing places`}. Tap there, or anywhere else.`,
    tapAny: `Tap the ${meld} that it should join, or start a new one.`,
    aloneOrRest: `Tap its new place, or split the ${run} here.`,
    moreOrNew: `Select what belongs together, then tap “${newMeld}”.`,
    moreOrDiscard: `Discard it, tap a ${meld} for it, or select more ${cards}.`,
    judging: "Checking…",
    unjudged: "Go on: your moves are kept, and checked once the connection is back.",
    /** @param {string} button */
    ready: (button) => `Everything is valid. Go on, or tap “${button}”.`,
    readyEarly: "Everything is valid, and waits for your turn. Only you see it.",
    overtaken: `The table has moved on, so your ${cards} were put back.`,

    // What is wrong
    /** @type {Record<string, string>} */
    faults: {
      short: `A marked ${meld} is too short: it needs three ${cards}.`,
      gap: `A marked ${run} has a gap.`,
      mixed: `The marked ${cards} are neither a ${run} nor a ${set}.`,
      twice: `A marked ${meld} has the same ${card} twice.`,
      long: `A marked ${meld} has too many ${cards}.`,
      jokers: `A marked ${meld} has too many jokers, or has them in the wrong places.`,
    },
    openFirst: `Open first, with ${melds} from your ${hand} alone.`,
    /** @param {number} points @param {number} needed */
    tooLow: (points, needed) => `${points} of ${needed} points to open: lay more from your ${hand}.`,
    addOne: `Everything is valid, but you must add at least one ${card} from your ${hand}.`,
    staysOnTable: `Only ${cards} that came from your ${hand} just now can go back.`,
    pickFirst: `First tap the ${cards} that you want to move.`,
    pickInRun: `First tap the ${card} at which the ${run} should part.`,
    /** @param {string} button */
    finishFirst: (button) => `First tap “${button}”, or put everything back.`,
    stockEmpty: "The stock is empty: lay something, or pass.",
    laidSoNoDraw: "You have laid, so you do not draw. Tap “Done”.",

    // The table, also for screen readers
    noMelds: "Nothing laid yet",
    meldsAre: tiles
      ? "A group is one number in three or four colours. A row is three or more numbers of one colour, in order."
      : "A meld is three or more cards: one rank in different suits, or one suit in a row.",
    kinds: {
      set: tiles ? "Group" : "Set",
      run: tiles ? "Row" : "Run",
      invalid: "Not valid",
      unjudged: "Not checked yet",
    },
    fits: "Fits here",
    recent: "changed since your last turn",
    fromHand: `from your ${hand}`,
    away: `lies on the table; press to have it back ${inHand}`,
    /** @param {string} what */
    picked: (what) => `Selected: ${what}`,
    nonePicked: "Nothing is selected.",
    /** @param {string} what @param {string} onto */
    movedTo: (what, onto) => `Moved ${what} to ${onto}.`,
    /** @param {string} what */
    movedApart: (what) => `${newMeld}: ${what}.`,
    /** @param {string} what */
    movedBack: (what) => `Back ${inHand}: ${what}.`,
    steppedBack: "One step taken back.",
    allBack: "Everything is back where it was.",

    // A hint's walk
    /** @param {string[]} names */
    list: (names) => names.join(tiles ? ", " : " "),
    /** @param {string} what @param {boolean} own @param {string} onto */
    step(what, own, onto) {
      const [moved, place] = [what, onto].map((names) => (names === "Joker" ? "the joker" : names));
      return `Move ${moved}${own ? ` from your ${hand}` : ""} to ${place || "a new place"}.`;
    },
    showHow: "Show me how",
    walkTitle: "Move by move",
    walkStart: `These ${cards} take part.`,
    previousMove: "Previous move",

    // The log, the replay and the result
    passed: "ended the turn",
    /** @param {string} what @param {boolean} moved whether any of the table's changed their meld */
    rearranged: (what, moved) => (moved ? `rearranged and laid ${what}` : `laid ${what}`),
    collects: "The winner’s score falls by what the others pay.",

    keys: {
      table: `Go to the table. There ← → go from ${card} to ${card}, ↑ ↓ further, and Space selects or puts down`,
      rest: `Select the rest of the ${run}, from this ${card} on`,
      walk: "Make the hint’s next move",
      commit: "Lay everything as it lies now",
      commitAndEnd: "Lay everything as it lies now, and end the turn",
      drawOrDone: "Draw, or done",
    },
    pointers: {
      /** @param {number} n */
      melds: (n) => `Select three or more ${cards} that go together and tap “${newMeld}”. You open with ${worth(n)}.`,
      rearrange: `Now you may move the table’s ${cards} too. In the end all must be valid, with at least one of yours added.`,
      layOrDraw: `In each turn you either lay, or draw one ${card}.`,
    },
  };
}

export default { cards: wordsFor(false), tiles: wordsFor(true) };
