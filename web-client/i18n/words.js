// The words that all screens share, and the ways to put names and figures into a sentence.
// Code imports en.js or NAME.en.js. In the page for another language, the build puts that language's file in its place.

import t from "./en.js";

export { t };

export const language = document.documentElement.lang;

/** Why a request was refused, in the player's language. @param {any} refusal */
export function explain(refusal) {
  const text = t.errors[refusal.code] ?? t.errors.internal;
  return typeof text === "string" ? text : text(refusal.details);
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufefc]/;

/** A name for use inside a sentence: one in Arabic or Hebrew would pull the words around it out of order.
 * @param {string | null | undefined} name */
export const named = (name) => (name && RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name || t.watcher);

/** "Anna, Ben and Cem". @param {{name: string | null}[]} people @param {Intl.ListFormatType} [type] */
export const listed = (people, type) =>
  new Intl.ListFormat(language, { type }).format(people.map(({ name }) => named(name)));

/** With a real minus sign. @param {number} points */
export const figure = (points) => `${points}`.replace("-", "−");

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/** "in 90 seconds", "in 7 days": in the largest unit of which there are more than two. @param {number} seconds */
export function inTime(seconds) {
  const [unit, length] = UNITS.find(([, length]) => seconds > 2 * length) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(language).format(Math.round(seconds / length), unit);
}
