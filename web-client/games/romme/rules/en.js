// The Rommé family's switches in English.

import shared from "../../parts/switches.en.js";

/** @import {SwitchWords} from "../../../features/house-rules/switches.js" */

/** @param {number} n @param {string} thing */
const count = (n, thing) => `${n} ${thing}${n === 1 ? "" : "s"}`;

/** @type {Record<string, SwitchWords>} */
const switches = {
  opening: {
    title: "Points to open",
    label: (n) => (n ? count(n, "point") : "No minimum"),
    says: (n) => (n ? `Your first melds must reach ${count(n, "point")} together.` : "Any meld will do to open."),
  },
  jokers: {
    title: "Jokers",
    label: String,
    says: (n) => (n ? `The pack has ${count(n, "joker")}.` : "The pack has no jokers."),
  },
  ace: {
    title: "The ace in a run",
    values: {
      low: ["Low only", "The ace is only low: A‑2‑3, but not Q‑K‑A."],
      low_or_high: ["Low or high", "The ace starts or ends a run, but no run passes through it."],
      around: ["Round the corner", "Runs may go round the corner: K‑A‑2."],
    },
  },
  jokers_in_meld: {
    title: "Jokers in one meld",
    values: {
      one: ["Only one", "A meld may hold only one joker."],
      apart: ["Up to half", "Up to half of a meld may be jokers, but never side by side in a run."],
      any: ["Any number", "A meld may hold any number of jokers, as long as it has two real cards."],
    },
  },
  doubling: {
    title: "Double penalties",
    values: {
      no_discard: ["Out with no discard", "Go out with no card left to discard, and the others pay double."],
      one_turn: ["Out in one turn", "Go out in one turn, having laid nothing before, and the others pay double."],
      none: ["Never", "Penalties are never doubled."],
    },
  },
  match_points: {
    title: "Points that end the match",
    label: (n) => (n ? count(n, "point") : "No limit"),
    says: (n) => (n ? `The match ends once someone has ${n} penalty points.` : "No score ends the match."),
  },
  hand_size: {
    title: "Cards in a hand",
    label: (n) => (n === "by_players" ? "By players" : count(n, "card")),
    says: (n) =>
      n === "by_players"
        ? "Two players get 10 cards each, three or four get 7, and five or six get 6."
        : `Everyone is dealt ${n} cards.`,
  },
  decks: {
    title: "Decks",
    values: {
      1: ["One", "The pack is one deck, so every card is there once."],
      2: ["Two", "The pack is two decks, so every card is there twice."],
    },
  },
  stock_rebuilds: {
    title: "Reshuffling the discards",
    label: (n) => (n === null ? "No limit" : (["Never", "Once", "Twice"][n] ?? `${n} times`)),
    says: (n) => {
      if (n === 0) return "When the stock runs out, the round ends and everyone pays.";
      const rebuilt = "When the stock runs out, the discards are shuffled into a new one";
      if (n === null) return `${rebuilt}.`;
      return `${rebuilt}, but only ${["once", "twice"][n - 1] ?? `${n} times`}. After that, everyone pays.`;
    },
  },
  take_discard: {
    title: "Taking the top discard",
    values: {
      free: ["Always", "You may always take the top discard, and need not use it."],
      after_opening: ["Once opened", "You may take the top discard only once you have opened."],
      never: ["Never", "You may not take the discard on your turn: you always draw from the stock."],
      must_lay: ["Only to lay it", "If you take the top discard, you must lay it in the same turn."],
    },
  },
  throw_back: {
    title: "Throwing a taken card back",
    values: {
      true: ["Allowed", "A card taken from the discard pile may be discarded again at once."],
      false: ["Not allowed", "A card taken from the discard pile, or its twin, may not be discarded in that turn."],
    },
  },
  discard_joker: {
    title: "Discarding a joker",
    values: {
      true: ["Allowed", "A joker may be discarded."],
      false: ["Not allowed", "A joker may not be discarded, unless you have nothing else to discard."],
    },
  },
  final_discard: {
    title: "The last card",
    values: {
      true: ["Must be discarded", "Your last card must be discarded, not laid."],
      false: ["May be laid", "Your last card may be laid or discarded."],
    },
  },
  lay_off_unopened: {
    title: "Laying off before opening",
    values: {
      true: ["Allowed", "You may lay off before you have a meld of your own."],
      false: ["Not allowed", "You may lay off only once you have opened."],
    },
  },
  set_swap: {
    title: "Swapping a joker out of a set",
    values: {
      either_suit: ["For any missing suit", "A joker in a set can be swapped for any missing suit."],
      full_set: [
        "Only for the fourth suit",
        "A joker in a set can be swapped only for the card that completes all four suits.",
      ],
    },
  },
  whole_hand_opens: {
    title: "Opening with the whole hand",
    values: {
      true: ["Needs no points", "An opening that leaves you one card or none needs no points."],
      false: ["Needs the points", "Even a whole hand laid at once must reach the opening’s points."],
    },
  },
  ace_penalty: shared.ace_penalty,
  joker_penalty: shared.joker_penalty,
  claims: shared.claims,
  first_turn: {
    title: "The first turn",
    values: {
      upcard: ["Turn a card up", "One card is turned up to start the discard pile."],
      extra_card: [
        "One extra card",
        "No card is turned up. The first player is dealt one more, and starts without drawing.",
      ],
    },
  },
  unopened_penalty: {
    title: "Penalty for not opening",
    label: (n) => (n === null ? "The hand’s value" : count(n, "point")),
    says: (n) =>
      n === null
        ? "Whoever has not opened pays for their cards, like everyone else."
        : `Whoever has not opened when the round ends pays ${n} points in place of their hand.`,
  },
  winner_collects: {
    title: "The winner’s score",
    values: {
      true: ["Falls", "The winner’s score falls by all that the others pay, even below zero."],
      false: ["Stays", "The winner of a round pays nothing and gains nothing."],
    },
  },
};

export default {
  switches,
  /** @type {Record<string, string>} */
  presets: {
    romme: "13 cards, 2 jokers, 40 to open",
    classic: "One deck, no jokers, short rounds",
    family: "6 jokers, as many households play",
    klopfen: "Family Rommé, with claims out of turn",
  },
  /** @type {Record<string, string>} */
  groups: {
    common: "Most often changed",
    cards: "Cards and stock",
    turn: "Drawing and discarding",
    laying: "Laying and swapping",
    scoring: "Scoring",
  },
  notes: {
    /** @param {number} n */
    points: (n) => count(n, "point"),
    /** @param {string} n */
    players: (n) => `${n} players`,
    /** @param {number} hands @param {number} limit */
    handsUntil: (hands, limit) => `${hands} such hands reach ${limit}`,
    unopened: "before opening",
    opened: "after opening",
    kept: "take and keep",
    laid: "take and lay",
    thrownBack: "take and discard",
    discarded: "discard",
    atOnce: "all in one turn",
    allLaid: "all laid",
    lastDiscarded: "last one discarded",
    wholeHand: "whole hand, 15 points",
    claimed: "claimed, with a penalty card",
    outOfTurn: "take out of turn",
    turnedUp: "turned up",
    extra: "for the first player",
    /** @param {number} n */
    neverOpened: (n) => `not opened: ${n} points`,
    reshuffled: "new stock",
  },
};
