// The words, in the language that boot.js chose. Any folder may hold en.js and de.js, or NAME.en.js and NAME.de.js,
// which import nothing. The server sends those of one language along with the first module that asks for them.

export const language = rummy.language;

/**
 * The words of screens/table/en.js go by the name "screens/table", and those of ui/faces.en.js by "ui/faces".
 * @param {string} name @returns {any}
 */
export function wordsOf(name) {
  return rummy.words[name];
}

/** The words that all screens share. @type {typeof import("./en.js").default} */
export const t = wordsOf("i18n");

/** Why a request was refused, in the player's language. @param {any} refusal */
export function explain(refusal) {
  const text = t.errors[refusal.code] ?? t.errors.internal;
  return typeof text === "string" ? text : text(refusal.details);
}
