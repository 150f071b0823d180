// Contracts as the rules write them: "SS-SR" is two sets in the first round, and a set and a run in the second.

import { allSwitches } from "../../net/config.js";
import words from "./names.en.js";

/** @import {Rules} from "../../net/wire.js" */

/** The fewest cards of a set and of a run. @type {Record<string, number>} */
export const SIZES = { S: 3, R: 4 };

/** @param {Rules} rules */
export const contractsOf = (rules) => String(allSwitches(rules).contracts).split("-");

/** A tie is played off with the last. @param {Rules} rules @param {number} round */
export const contractOf = (rules, round) => contractsOf(rules).slice(0, round).at(-1) ?? "";

/** @param {string} contract @returns {[sets: number, runs: number]} */
export const countsOf = (contract) => [contract.replaceAll("R", "").length, contract.replaceAll("S", "").length];

/** @param {string} contract */
export const cardsNeeded = (contract) => [...contract].reduce((sum, letter) => sum + SIZES[letter], 0);

/** "two sets and a run". @param {string} contract */
export const inWords = (contract) => words.long(...countsOf(contract));

/** "2 sets, 1 run". @param {string} contract */
export const inShort = (contract) => words.short(...countsOf(contract));

/** @param {Rules} rules */
export const rounds = (rules) => contractsOf(rules).map(inShort);
