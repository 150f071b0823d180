// Named house rules, as the browser keeps them.

import { t } from "../../i18n/words.js";
import { keptList } from "../../state/kept.js";
import { presetName } from "../../table/games.js";

/** @import {Rules} from "../../net/wire.js" */

/** @typedef {{name: string, rules: Rules}} Named */

export const LONGEST_NAME = 40;

/** @param {string} one @param {string} other */
const sameName = (one, other) => one.toLowerCase() === other.toLowerCase();

const kept = keptList({
  key: "house-rules",
  cookies: "rules",
  pack: (/** @type {Named[]} */ all) => all,
  restore: (copy, own) => [...own, ...copy.filter(({ name }) => !own.some((each) => sameName(each.name, name)))],
});

export const savedRules = kept.read;

/** @param {Rules} rules */
const spelt = (rules) => JSON.stringify(rules, Object.keys(rules).sort());

/** Each names only what differs from its preset. @param {Rules} one @param {Rules} other */
export const sameRules = (one, other) => spelt(one) === spelt(other);

/** @param {Rules} rules */
export const nameOfRules = (rules) => savedRules().find((each) => sameRules(each.rules, rules))?.name;

/** @param {string} name in any letter case */
export const rulesNamed = (name) => savedRules().find((each) => sameName(each.name, name));

/** @param {string} name */
const allBut = (name) => savedRules().filter((each) => !sameName(each.name, name));

/** Replaces any rules of that name. @param {Named} named */
export const saveRules = (named) => kept.write([named, ...allBut(named.name)]);

/** @param {string} name */
export const forgetRules = (name) => kept.write(allBut(name));

/** A name as typed or linked, without stray spaces. @param {string} text */
export const tidyName = (text) => [...text.trim().replace(/\s+/g, " ")].slice(0, LONGEST_NAME).join("");

/** @param {Rules} rules */
export const hasHouseRules = (rules) => Object.keys(rules).length > 1;

/** @param {Rules} rules */
export const gameName = (rules) =>
  hasHouseRules(rules) ? (nameOfRules(rules) ?? t.withHouseRules(presetName(rules))) : presetName(rules);
