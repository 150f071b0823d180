// Chooses the language and loads its words. Any folder may hold en.js and de.js, or NAME.en.js and NAME.de.js, which
// import nothing. The server joins all those of one language into words/LANGUAGE.js.

import { recall } from "../store/storage.js";

const wishes = [recall("language", ""), ...navigator.languages].map((tag) => tag.slice(0, 2));
export const language = wishes.find((wish) => wish === "en" || wish === "de") ?? "en";

/** @type {Record<string, object>} */
const loaded = {};

/**
 * The words of "screens/table/en.js" are `wordsOf("screens/table")`, those of "ui/faces.en.js" `wordsOf("ui/faces")`.
 * The object is filled before the first screen is drawn, so read from it only inside functions.
 * @param {string} name @returns {any}
 */
export function wordsOf(name) {
  loaded[name] ??= {};
  return loaded[name];
}

/** The words that all screens share. @type {typeof import("./en.js").default} */
export const t = wordsOf("i18n");

export async function loadWords() {
  const joined = await import(`../words/${language}.js`);
  for (const [name, words] of Object.entries(joined.default)) Object.assign(wordsOf(name), words);
  document.documentElement.lang = language;
}

/** Why a request was refused, in the player's language. @param {any} refusal */
export function explain(refusal) {
  const text = t.errors[refusal.code] ?? t.errors.internal;
  return typeof text === "string" ? text : text(refusal.details);
}
