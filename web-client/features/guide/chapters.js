// What a game writes its guide with: chapters of sentences and pictures, and the parts that all rummy games share.

import words from "./en.js";

/** @import {Picture} from "../house-rules/pictures.js" */
/** @import {Rules} from "../../net/wire.js" */

/**
 * Sentences that follow each other make one paragraph.
 * @typedef {string | false | Picture[]} Part
 * @typedef {{topic: string, title: string, parts: Part[]}} Chapter
 *
 * @typedef {object} Table
 * @property {Rules} rules with every switch
 * @property {number} seats
 * @property {string} players the sentence that names the game and the table's size
 * @property {(name: string) => string} says a switch's sentence
 * @property {(name: string) => Picture[]} shown a switch's example
 *
 * What games/NAME/guide/chapters.js exports.
 * @typedef {Record<"ruleChapters" | "adviceChapters", (table: Table) => Chapter[]>} Guide
 */

/** No picture, only the end of a paragraph. @type {Picture[]} */
export const BREAK = [];

/** Leaves out what is false. @param {Record<string, string>} titles @param {Record<string, Part[] | false>} all */
export const chapters = (titles, all) =>
  Object.entries(all).flatMap(([topic, parts]) =>
    parts ? { topic, title: titles[topic] ?? words.titles[topic], parts } : [],
  );

/** @param {boolean} twoDecks @returns {Part[]} */
export const setsAndRuns = (twoDecks) => [
  words.set,
  [
    { cards: "9C 9H 9S", ok: true, note: words.notes.set },
    twoDecks
      ? { cards: "9C 9H 9H", ok: false, note: words.notes.twice }
      : { cards: "9C 9H", ok: false, note: words.notes.few },
  ],
  words.run,
  [
    { cards: "4D 5D 6D 7D", ok: true, note: words.notes.run },
    { cards: "4D 5S 6D", ok: false, note: words.notes.mixed },
  ],
];

/** @param {boolean} takes whether one may draw from the discard pile @returns {Picture[]} */
export const pilesPicture = (takes) => [
  { cards: "stock", ok: true, note: words.notes.stock },
  { cards: "8H", ok: takes, note: words.notes.discards },
];
