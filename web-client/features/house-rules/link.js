// Links that carry house rules: /#name=Oma&jokers=6&rules=romme

import { publicAddress } from "../../net/address.js";
import { Refusal, request } from "../../net/socket.js";
import words from "./en.js";
import { rulesNamed, sameRules, saveRules, tidyName } from "./saved.js";
import { catalogueOf, firstUnknown, isSwitch, whyUnplayable } from "./switches.js";

/** @import {Named} from "./saved.js" */
/** @import {Rules} from "../../net/wire.js" */

const FEWEST_SEATS = 2;

/** The preset goes last, so that a link which was cut anywhere no longer reads as other rules. @param {Named} named */
export function linkTo({ name, rules: { preset, ...switches } }) {
  const pairs = Object.entries({ ...(name && { name }), ...switches, rules: preset });
  const written = new URLSearchParams(pairs.map(([key, value]) => [key, String(value)]));
  return publicAddress(`#${written}`);
}

/** A link may come in the middle of a message, or with the sentence's full stop. @param {string} text */
function fieldsOf(text) {
  const fragment = text.match(/#(\S*)/)?.[1] ?? "";
  return Object.fromEntries(new URLSearchParams(fragment.replace(/[.,;:!?)>"'“”]+$/, "")));
}

/** Whole or cut. @param {string} text a link, or its fragment */
export const isRulesLink = (text) =>
  Object.keys(fieldsOf(text)).some((key) => key === "rules" || key === "name" || isSwitch(key));

/** The rules as written: only the server can say whether they are sound. @param {string} text @returns {Named} */
function readLink(text) {
  const { rules: preset = "", name = "", ...written } = fieldsOf(text);
  /** @type {Rules} */
  const rules = { preset };
  for (const [key, value] of Object.entries(written)) {
    rules[key] = /^(true|false|null|0|[1-9]\d{0,8})$/.test(value) ? JSON.parse(value) : value;
  }
  return { name: tidyName(name), rules };
}

/**
 * Has the server check a link's rules, and keeps them if they are sound and have a name. Null if it is no rules link.
 * @param {string} text a link, or its fragment @returns {Promise<Named | {refusal: string} | null>}
 */
export async function receiveRules(text) {
  if (!isRulesLink(text)) return null;
  const linked = readLink(text);
  try {
    const { rules } = await request("check_rules", { rules: linked.rules, seats: FEWEST_SEATS });
    const name = linked.name && freeName(linked.name, rules);
    if (name) saveRules({ name, rules });
    return { name, rules };
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    return { refusal: whyRefused(linked.rules, refusal) };
  }
}

/** A link never replaces other rules of the same name. @param {string} wished @param {Rules} rules */
function freeName(wished, rules) {
  for (let copy = 1; ; copy++) {
    const name = copy === 1 ? wished : `${wished} ${copy}`;
    const kept = rulesNamed(name);
    if (!kept || sameRules(kept.rules, rules)) return name;
  }
}

/** @param {Rules} rules @param {Refusal} refusal */
function whyRefused(rules, refusal) {
  if (!rules.preset) return words.cutLink;
  const name = firstUnknown(rules);
  if (!name) return words.unplayableLink(whyUnplayable(rules, refusal));
  return words.unknownInLink(`${name === "preset" ? "rules" : name}=${rules[name]}`.slice(0, 60));
}

/** The most seats, up to those wished for, at which these rules can be played. @param {Rules} rules */
export async function seatsFor(rules, wished = 4) {
  const plain = Object.keys(rules).length === 1;
  const most = Math.min(wished, Math.max(...catalogueOf(rules).seats));
  for (let seats = most; seats > FEWEST_SEATS; seats--) {
    try {
      if (!plain) await request("check_rules", { rules, seats });
      return seats;
    } catch (refusal) {
      if (!(refusal instanceof Refusal && refusal.code === "bad_rules")) throw refusal;
    }
  }
  return FEWEST_SEATS;
}
