// Contract Rummy's switches in English.

import shared from "../../parts/switches.en.js";
import names from "../names.en.js";

/** @import {SwitchWords} from "../../../features/house-rules/switches.js" */

/** @param {string} contract */
const named = (contract) => names.long(contract.replaceAll("R", "").length, contract.replaceAll("S", "").length);

/** @type {Record<string, SwitchWords>} */
const switches = {
  contracts: {
    title: "The rounds",
    label: (all) => (all.includes("-") ? `${all.split("-").length} contracts` : "1 contract"),
    says: (all) => `The contracts, round by round: ${all.split("-").map(named).join("; ")}.`,
  },
  last_whole_hand: {
    title: "The last contract",
    values: {
      true: ["Takes the whole hand", "The last contract must take your whole hand, so that nothing is discarded."],
      false: ["Is like the others", "The last contract is laid like the others, and may leave you with cards."],
    },
  },
  lay_off_at_once: {
    title: "Laying off after opening",
    values: {
      false: ["From the next turn", "You may lay off from the turn after your opening on."],
      true: ["At once", "You may lay off as soon as you have opened."],
    },
  },
  ...shared,
  hand_size: {
    title: "Cards in hand",
    label: (n) => (n === "by_contract" ? "By contract" : `${n}`),
    says: (n) =>
      n === "by_contract"
        ? "Everyone is dealt 10 cards, or 12 if the contract needs more than 8."
        : `Everyone is dealt ${n} cards.`,
  },
  jokers: {
    title: "Jokers to a deck",
    label: String,
    says: (n) => (n ? `Each deck has ${["one joker", "two jokers", "three jokers"][n - 1]}.` : "There are no jokers."),
  },
};

export default {
  switches,
  groups: { contracts: "Contracts", cards: "Cards and scoring" },
  notes: { oneLeft: "one card is left", sameTurn: "in the turn of the opening", outOfTurn: "take out of turn" },
  list: {
    whole: "Full match of seven",
    short: "Short match of three",
    kinds: { S: "Sets of three", R: "Runs of four" },
    fewer: { S: "One set fewer", R: "One run fewer" },
    more: { S: "One more set", R: "One more run" },
    earlier: "Play it earlier",
    later: "Play it later",
    remove: "Remove",
    add: "Add a round",
  },
};
