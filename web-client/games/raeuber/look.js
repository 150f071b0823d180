// Whether the game is played with cards or with tiles, and the words that go with that.

import { allSwitches } from "../../net/config.js";
import { currentLook } from "../../ui/look.js";
import both from "./en.js";
import { numberOf } from "./numbers.js";
import { face, hasTiles } from "./tile-face.js";
import shared from "./tiles.en.js";

/** @import {Card, Rules} from "../../net/wire.js" */
/** @import {Look} from "../../ui/look.js" */

/** @type {Record<string, string>} */
const SIGNS = { C: "■", D: "▲", H: "●", S: "◆" };

/** @type {Look} */
const TILES = {
  name: "tiles",
  face,
  text: shared.page.card,
  chip: (/** @type {Card} */ card) => (card === "JK" ? "★" : numberOf(card) + SIGNS[card[1]]),
  words: shared,
};

/** @param {Rules} rules */
export const look = (rules) => (hasTiles(rules) ? TILES : undefined);

export const showsTiles = () => currentLook() === TILES;

/** The game's words for what is on show. */
export const words = () => (showsTiles() ? both.tiles : both.cards);

/** Whether a turn is to lay or else to draw, with no discard. @param {{rules: Rules}} table */
export const laysOrDraws = ({ rules }) => allSwitches(rules).turn === "lay_or_draw";
