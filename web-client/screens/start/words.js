// The words of the start page and the door.

import { wordsOf } from "../../i18n/words.js";

/** @type {typeof import("./en.js").default} */
export const words = wordsOf("screens/start");
