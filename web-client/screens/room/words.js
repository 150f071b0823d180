// The words of the screens round the table.

import { language, wordsOf } from "../../i18n/words.js";

/** @type {typeof import("./en.js").default} */
export const words = wordsOf("screens/room");

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufefc]/;

/** A name for use inside a sentence: one in Arabic or Hebrew would pull the words around it out of order.
 * @param {string | null | undefined} name */
export const named = (name) => (name && RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name || words.watcher);

/** "Anna, Ben and Cem". @param {{name: string | null}[]} people @param {Intl.ListFormatType} [type] */
export const listed = (people, type) =>
  new Intl.ListFormat(language, { type }).format(people.map(({ name }) => named(name)));
