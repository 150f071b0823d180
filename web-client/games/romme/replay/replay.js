// The Rommé family in the replay: jokers swapped, claims out of turn, and its endings.

import * as is from "../../../features/replay/shapes.js";
import words from "./en.js";

/** @import {GameReplay} from "../../../features/replay/game.js" */

export { MOVES } from "../../parts/replay/claims.js";

/** @type {GameReplay["shapes"]} */
export const shapes = (seats) => ({
  result: is.shape({ ending: is.oneOf(Object.keys(words.endings)), flat: is.optional(is.list(is.seatOf(seats))) }),
});

/** @type {Required<GameReplay>["seatNote"]} */
export const seatNote = (_, seat, result) => (result?.flat?.includes(seat) ? words.notOpened : "");

export const { endings, kinds } = words;
