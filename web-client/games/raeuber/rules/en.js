// Räuber-Rommé's switches in English: of cards, and of tiles.

import t from "../../../i18n/en.js";

/** @import {GameWords} from "../../../features/house-rules/switches.js" */

/** @param {boolean} tiles @returns {GameWords} */
function wordsFor(tiles) {
  const [card, meld, run] = tiles ? ["tile", "row or group", "row"] : ["card", "meld", "run"];
  return {
    switches: {
      pieces: {
        title: "Cards or tiles",
        values: {
          cards: ["Cards", "You play with cards."],
          tiles: ["Tiles", "You play with tiles from 1 to 13 in four colours. Each counts its number."],
        },
      },
      turn: {
        title: "A turn",
        values: {
          discard: ["Draw, lay, discard", `You draw a ${card}, lay what you like, and discard one.`],
          lay_or_draw: ["Lay or draw", `You either lay or draw one ${card}. Nothing is discarded.`],
        },
      },
      opening: {
        title: "Points to open",
        label: (n) => (n ? t.points(n) : "No minimum"),
        says: (n) => (n ? `What you lay first must reach ${t.points(n)} in all.` : `Any ${meld} will do to open.`),
      },
      jokers: {
        title: "Jokers",
        label: String,
        says: (n) => (n === 1 ? "There is one joker." : `There are ${n || "no"} jokers.`),
      },
      jokers_in_meld: {
        title: `Jokers in one ${meld}`,
        values: {
          one: ["Only one", `A ${meld} may hold only one joker.`],
          apart: ["Up to half", `Up to half of a ${meld} may be jokers, but never side by side in a ${run}.`],
          any: ["Any number", `A ${meld} may hold any number of jokers, as long as it has two other ${card}s.`],
        },
      },
      ace: {
        title: tiles ? "The 1 in a row" : "The ace in a run",
        values: {
          low: ["Low only", tiles ? "The 1 never follows the 13." : "The ace is only low: A‑2‑3, but not Q‑K‑A."],
          low_or_high: ["Low or high", "The ace starts or ends a run, but no run passes through it."],
          around: ["Round the corner", "Runs may go round the corner: K‑A‑2."],
        },
      },
      hand_size: {
        title: tiles ? "Tiles on a rack" : "Cards in a hand",
        label: String,
        says: (n) => `Everyone starts with ${n} ${card}s.`,
      },
      joker_penalty: {
        title: "Penalty for a joker",
        label: t.points,
        says: (n) => `A joker that you still hold costs ${t.points(n)}.`,
      },
      winner_collects: {
        title: "The winner’s score",
        values: {
          true: ["Falls", "The winner’s score falls by all that the others pay, even below zero."],
          false: ["Stays", "The winner of a round pays nothing and gains nothing."],
        },
      },
    },
    presets: { raeuber: "13 cards, 6 jokers, with discards", tiles: "14 tiles, 2 jokers, lay or draw" },
    groups: { play: "The game", pack: tiles ? "Tiles and jokers" : "Cards and jokers", scoring: "Scoring" },
  };
}

export default { cards: wordsFor(false), tiles: wordsFor(true) };
