// Named house rules, as the browser keeps them.

import { t } from "../../i18n/words.js";
import { recall, remember } from "../../state/storage.js";
import { presetName } from "../../table/games.js";

/** @import {Rules} from "../../net/wire.js" */

/** @typedef {{name: string, rules: Rules}} Named */

export const LONGEST_NAME = 40;

export const savedRules = () => recall("house-rules", /** @type {Named[]} */ ([]));

/** @param {Rules} rules */
const spelt = (rules) => JSON.stringify(rules, Object.keys(rules).sort());

/** Each names only what differs from its preset. @param {Rules} one @param {Rules} other */
export const sameRules = (one, other) => spelt(one) === spelt(other);

/** @param {Rules} rules */
export const nameOfRules = (rules) => savedRules().find((each) => sameRules(each.rules, rules))?.name;

/** @param {string} name in any letter case */
export const rulesNamed = (name) => savedRules().find((each) => each.name.toLowerCase() === name.toLowerCase());

/** @param {string} name */
const allBut = (name) => savedRules().filter((each) => each.name.toLowerCase() !== name.toLowerCase());

/** Replaces any rules of that name. @param {Named} named */
export const saveRules = (named) => remember("house-rules", [named, ...allBut(named.name)]);

/** @param {string} name */
export const forgetRules = (name) => remember("house-rules", allBut(name));

/** A name as typed or linked, without stray spaces. @param {string} text */
export const tidyName = (text) => [...text.trim().replace(/\s+/g, " ")].slice(0, LONGEST_NAME).join("");

/** @param {Rules} rules */
export const hasHouseRules = (rules) => Object.keys(rules).length > 1;

/** @param {Rules} rules */
export const gameName = (rules) =>
  hasHouseRules(rules) ? (nameOfRules(rules) ?? t.withHouseRules(presetName(rules))) : presetName(rules);
