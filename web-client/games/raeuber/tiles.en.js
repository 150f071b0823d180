// What the shared screens say of tiles where they would speak of cards, in English. See i18n/reword.js.

import { numberOf } from "./numbers.js";

/** @type {Record<string, string>} */
const COLOURS = { C: "black", D: "orange", H: "red", S: "blue" };

/** @param {number} n */
const tiles = (n) => (n === 1 ? "1 tile" : `${n} tiles`);

export default {
  page: {
    /** @param {string} code */
    card: (code) => (code === "JK" ? "joker" : `${COLOURS[code[1]]}\u00a0${numberOf(code)}`),
    cards: tiles,
    melds: "Rows and groups on the table",
    errors: {
      wrong_phase: "Draw a tile first.",
      card_not_held: "That tile is not on your rack.",
      invalid_meld: "These tiles make no row or group.",
    },
  },
  felt: {
    /** @param {number} n */
    only: (n) => `only ${tiles(n)} left`,
    /** @param {number} n @returns {string} */
    nearlyOut: (n) => (n === 1 ? "Last tile!" : `${n} tiles left!`),
  },
  hand: {
    /** @param {number} n */
    yourHand: (n) => `Your rack (${n})`,
    /** @param {string} what */
    gained: (what) => `New on your rack: ${what}`,
    /** @param {string} what */
    holding: (what) => `Your rack: ${what}`,
    sortBy: { suit: "Sort by colour", rank: "Sort by number", melds: "Sort by rows and groups" },
    sorted: { suit: "Sorted by colour.", rank: "Sorted by number.", melds: "Sorted by rows and groups." },
    again: { suit: "Tap again for colours.", rank: "Tap again for numbers.", melds: "Tap again for rows and groups." },
    groupsStay: "Sorting by colour or number keeps your groups.",
    selectToGroup: "First select the tiles to keep together.",
    meld: "Valid",
    keys: {
      plain: [
        ["← →", "Go from tile to tile"],
        ["Space", "Select the tile"],
        ["Shift ← →", "Move the tile on the rack"],
        ["Esc", "Select nothing"],
      ],
      hand: "Go to the rack",
      group: "Keep the selected tiles together, or part them",
      selectGroup: "Select all tiles that stand together with this one",
    },
  },
  play: {
    drawEither: "Your turn! Tap the stock or the discard pile to draw a tile.",
    drawStock: "Your turn! Tap the stock to draw a tile.",
    tapDiscard: "Tap the tile that you want to discard.",
    selectOne: "You have drawn. To discard, select exactly one tile first.",
    jokerIsUseful: "A joker can stand for any tile.",
    couldLayOff: "This tile fits a row or group on the table.",
    breaksMeld: "This tile is part of a row or group on your rack.",
    pointers: {
      draw: "A turn starts with one tile: unseen from the stock, or a discard that you can use.",
      discard: "A discard ends your turn. The round ends when someone has no tiles left.",
    },
    keys: { nextMeld: "Go to the next row or group that fits" },
    scored: {
      out: "Out! The others pay for the tiles on their racks.",
      stock: "Nobody wins, and everyone pays for their tiles.",
      stalemate: "Play has stopped moving. Everyone pays for their tiles.",
    },
  },
  fair: {
    verdicts: {
      unused: {
        mark: "Shuffled without you",
        meaning:
          "Your tiles agree with the shuffle, but your randomness was not used, so the proof is not complete. " +
          "That happens when it arrives after the deal. It should be rare.",
      },
    },
    findings: {
      cards: {
        checked: "The shuffle gives exactly the tiles that you were dealt.",
        unseen: "This browser saw no rack as it was dealt.",
        failed: "You were dealt or drew other tiles than the shuffle gives.",
      },
    },
    method:
      "Before the deal the server seals a secret. Then each person’s browser adds randomness of its own, and all of it " +
      "together sets the order of the tiles. After the round the secret is opened for everyone to check.",
    limits:
      "If everyone’s check passes, nobody chose the order, unless the server worked with one of the players. " +
      "No check can show that nobody looked: whoever runs the server could see the tiles.",
  },
  looks: { title: "Tiles and table", size: "Tile size" },
  room: { preferences: { askBeforeDiscard: "Ask before I discard a useful tile" } },
  result: { wentOut: "No tiles", cardsLeft: "Tiles left" },
  replay: { hands: "Racks", melds: "Rows and groups", out: "No tiles left" },
};
