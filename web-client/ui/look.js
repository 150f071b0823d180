// What is shown in place of playing cards, in a game that has pieces of its own.

import { reword } from "../i18n/reword.js";

/** @import {Rewording} from "../i18n/reword.js" */
/** @import {Child} from "./dom.js" */

/**
 * Whatever it leaves out is as for cards.
 * @typedef {object} Look
 * @property {string} name stylesheets find it on the root element, as data-look
 * @property {(card: string, standsFor: string[]) => Child} [face]
 * @property {(card: string) => string} [text] in a sentence
 * @property {(card: string) => string} [chip] in the log, where it has its colour
 * @property {Rewording} [words]
 */

/** @type {Look} */
export const CARDS = { name: "cards" };

/** A replay lies over the table, and may be of another game. @type {{table?: Look, replay?: Look}} */
const looks = {};

export const currentLook = () => looks.replay ?? looks.table ?? CARDS;

/** @param {keyof typeof looks} place @param {Look} [look] */
export function setLook(place, look) {
  if (looks[place] === look) return;
  looks[place] = look;
  document.documentElement.dataset.look = currentLook().name;
  reword(currentLook().words ?? {});
}
