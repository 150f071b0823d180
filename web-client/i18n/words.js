// Chooses the language and loads its words. A folder of words holds en.js and de.js; only one is ever fetched.

import { recall } from "../store/storage.js";

const wishes = [recall("language", ""), ...navigator.languages].map((tag) => tag.slice(0, 2));
export const language = wishes.find((wish) => wish === "en" || wish === "de") ?? "en";

/**
 * The page's own words, there once `loadPageWords` has resolved; the later ones come with any part loaded `lazily`.
 * @type {typeof import("./en.js").default & typeof import("./later/en.js").default}
 */
export let t;

/** The words that lie beside a module. @param {string | URL} beside its `import.meta.url` @returns {Promise<any>} */
export const loadWords = async (beside) => (await import(new URL(`${language}.js`, beside).href)).default;

export async function loadPageWords() {
  t = await loadWords(import.meta.url);
  document.documentElement.lang = language;
}

export const loadLaterWords = async () => Object.assign(t, await loadWords(new URL("later/", import.meta.url)));

/** Why a request was refused, in the player's language. @param {any} refusal */
export function explain(refusal) {
  const text = t.errors[refusal.code] ?? t.errors.internal;
  return typeof text === "string" ? text : text(refusal.details);
}
