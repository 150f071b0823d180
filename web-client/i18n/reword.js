// Lets a game that is not played with cards put its own words in place of the shared ones.

/** By section, the words that differ. @typedef {Record<string, Record<string, any>>} Rewording */

/** @type {Rewording} */
let rewording = {};

/** @param {Rewording} words */
export function reword(words) {
  rewording = words;
}

/** A group of words, such as `errors`, is replaced only as far as it is reworded.
 * @template {Record<string, any>} T @param {string} section @param {T} words @returns {T} */
export const rewordable = (section, words) =>
  new Proxy(words, {
    get(_, /** @type {string} */ key) {
      const own = rewording[section]?.[key];
      return typeof own === "object" ? { ...words[key], ...own } : (own ?? words[key]);
    },
  });
