// The house rules in English. A switch has a title, a short label for each value, and a sentence that stands alone.

/** @typedef {{title: string, label: (value: any) => string, says: (value: any) => string}} SwitchWords */

/** @param {string} title @param {Record<string, [label: string, says: string]>} values @returns {SwitchWords} */
const choice = (title, values) => ({ title, label: (value) => values[value][0], says: (value) => values[value][1] });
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
  ace: choice("The ace in a run", {
    low: ["Low only", "The ace is only low: A‑2‑3, but not Q‑K‑A."],
    low_or_high: ["Low or high", "The ace starts or ends a run, but no run passes through it."],
    around: ["Round the corner", "Runs may go round the corner: K‑A‑2."],
  }),
  jokers_in_meld: choice("Jokers in one meld", {
    one: ["Only one", "A meld may hold only one joker."],
    apart: ["Up to half", "Up to half of a meld may be jokers, but never side by side in a run."],
    any: ["Any number", "A meld may hold any number of jokers, as long as it has two real cards."],
  }),
  doubling: choice("Double penalties", {
    no_discard: ["Out with no discard", "Go out with no card left to discard, and the others pay double."],
    one_turn: ["Out in one turn", "Go out in one turn, having laid nothing before, and the others pay double."],
    none: ["Never", "Penalties are never doubled."],
  }),
  match_points: {
    title: "Points that end the match",
    label: (n) => (n ? count(n, "point") : "No limit"),
    says: (n) => (n ? `The match ends once someone has ${n} penalty points.` : "No score ends the match."),
  },
  hand_size: {
    title: "Cards in a hand",
    label: (n) => (n === "by_players" ? "By number of players" : count(n, "card")),
    says: (n) =>
      n === "by_players"
        ? "Two players get 10 cards each, three or four get 7, and five or six get 6."
        : `Everyone is dealt ${n} cards.`,
  },
  decks: choice("Decks", {
    1: ["One", "The pack is one deck, so every card is there once."],
    2: ["Two", "The pack is two decks, so every card is there twice."],
  }),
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
  take_discard: choice("Taking the top discard", {
    free: ["Always", "You may always take the top discard, and need not use it."],
    after_opening: ["Once opened", "You may take the top discard only once you have opened."],
    never: ["Never", "Nobody may take a discard: everyone draws from the stock."],
    must_lay: ["Only to lay it", "If you take the top discard, you must lay it in the same turn."],
  }),
  throw_back: choice("Throwing a taken card back", {
    true: ["Allowed", "A card taken from the discard pile may be discarded again at once."],
    false: ["Not allowed", "A card taken from the discard pile, or its twin, may not be discarded in that turn."],
  }),
  discard_joker: choice("Discarding a joker", {
    true: ["Allowed", "A joker may be discarded."],
    false: ["Not allowed", "A joker may not be discarded, unless you have nothing else to discard."],
  }),
  final_discard: choice("The last card", {
    true: ["Must be discarded", "Your last card must be discarded, not laid."],
    false: ["May be laid", "Your last card may be laid or discarded."],
  }),
  lay_off_unopened: choice("Laying off before opening", {
    true: ["Allowed", "You may lay off before you have a meld of your own."],
    false: ["Not allowed", "You may lay off only once you have opened."],
  }),
  set_swap: choice("Swapping a joker out of a set", {
    either_suit: ["For any missing suit", "A joker in a set can be swapped for any missing suit."],
    full_set: [
      "Only for the fourth suit",
      "A joker in a set can be swapped only for the card that completes all four suits.",
    ],
  }),
  whole_hand_opens: choice("Opening with the whole hand", {
    true: ["Needs no points", "An opening that leaves you one card or none needs no points."],
    false: ["Needs the points", "Even a whole hand laid at once must reach the opening’s points."],
  }),
  ace_penalty: {
    title: "Penalty for an ace",
    label: (n) => count(n, "point"),
    says: (n) => `An ace left in your hand costs ${count(n, "point")}.`,
  },
  joker_penalty: {
    title: "Penalty for a joker",
    label: (n) => count(n, "point"),
    says: (n) => `A joker left in your hand costs ${count(n, "point")}.`,
  },
  match_rounds: {
    title: "Rounds in a match",
    label: (n) => (n ? count(n, "round") : "No limit"),
    says: (n) =>
      n ? `The match ends after ${count(n, "round")} at the latest.` : "A match may have any number of rounds.",
  },
};

export default {
  switches,
  /** @param {string} preset */
  differences: (preset) => `Differences from ${preset}`,
  /** @param {string} preset */
  unchanged: (preset) => `${preset}, with nothing changed.`,
  /** @param {string} rule */
  unknown: (rule) => `This table does not know the rule “${rule}”. Perhaps the link was cut short.`,
  cutLink: "This link to house rules was cut short, so it has not been used. Ask for the whole link.",
  /** @param {string} rule */
  unknownInLink: (rule) =>
    `The link’s rules have not been used: this table does not know “${rule}”. Perhaps the link was cut short.`,
  /** @param {string} why */
  unplayableLink: (why) => `The link’s rules have not been used. ${why}`,
  title: "House rules",
  startFrom: "Start from",
  /** @type {Record<string, string>} */
  presets: {
    romme: "13 cards, 2 jokers, 40 to open",
    classic: "One deck, no jokers, short rounds",
    family: "6 jokers, as many households play",
  },
  /** @type {Record<string, string>} */
  groups: {
    common: "Most often changed",
    cards: "Cards and stock",
    turn: "Drawing and discarding",
    laying: "Laying and swapping",
    scoring: "Scoring",
  },
  /** @param {number} n */
  changes: (n) => count(n, "change"),
  /** @param {string} label */
  reset: (label) => `Reset: ${label}`,
  /** @param {number} from @param {number} to */
  range: (from, to) => `Enter a whole number from ${from} to ${to}, or nothing for no limit.`,
  use: "Use these rules",
  keepOrShare: "Keep or share",
  yours: "Your rules",
  name: "Name for these rules",
  nameExample: "Grandma’s rules",
  nameMissing: "Give the rules a name first.",
  keep: "Keep",
  replace: "Replace",
  /** @param {string} name */
  kept: (name) => `“${name}” is kept in this browser.`,
  link: "Link to these rules",
  copy: "Copy link",
  copied: "The link is copied.",
  copyYourself: "Copy the marked link.",
  share: "Share",
  delete: "Delete",
  /** @param {string} name */
  deleteNamed: (name) => `Delete “${name}”`,
  deleteMeans: "The rules go from this browser. Links to them still work.",
  allowed: "Allowed:",
  forbidden: "Not allowed:",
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
    taken: "take",
    thrownBack: "take and discard",
    discarded: "discard",
    atOnce: "all in one turn",
    allLaid: "all laid",
    lastDiscarded: "last one discarded",
    wholeHand: "whole hand, 15 points",
    reshuffled: "new stock",
  },
};
