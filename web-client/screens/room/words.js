// The words of the screens round the table.

import { language, wordsOf } from "../../i18n/words.js";

/**
 * The menu and the lobby name each other's dialogs, so all draw on one set.
 * @type {typeof import("./en.js").default & typeof import("./invitation.en.js").default &
 *   typeof import("./settings.en.js").default & typeof import("./lobby/en.js").default &
 *   typeof import("./people/en.js").default & typeof import("./result/en.js").default}
 */
export const words = {
  ...wordsOf("screens/room"),
  ...wordsOf("screens/room/invitation"),
  ...wordsOf("screens/room/settings"),
  ...wordsOf("screens/room/lobby"),
  ...wordsOf("screens/room/people"),
  ...wordsOf("screens/room/result"),
};

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufefc]/;

/** A name for use inside a sentence: one in Arabic or Hebrew would pull the words around it out of order.
 * @param {string | null | undefined} name */
export const named = (name) => (name && RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name || words.watcher);

/** "Anna, Ben and Cem". @param {{name: string | null}[]} people @param {Intl.ListFormatType} [type] */
export const listed = (people, type) =>
  new Intl.ListFormat(language, { type }).format(people.map(({ name }) => named(name)));
