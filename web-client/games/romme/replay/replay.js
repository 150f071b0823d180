// The Rommé family in the replay: jokers swapped, claims out of turn, and its endings.

import * as is from "../../../features/replay/shapes.js";
import { sharedMarkTitle } from "../../parts/replay/moves.js";
import words from "./en.js";

/** @import {GameReplay} from "../../../features/replay/game.js" */

export { MOVES } from "../../parts/replay/claims.js";

/** @type {GameReplay["shapes"]} */
export const shapes = (seats) => ({
  step: is.shape({}),
  result: is.shape({ ending: is.oneOf(Object.keys(words.endings)), flat: is.optional(is.list(is.seatOf(seats))) }),
});

/** @type {GameReplay["ended"]} */
export const ended = ({ result, steps }, name) =>
  words.endings[result.ending](name(result.winner ?? steps[steps.length - 1].seat));

/** @type {GameReplay["markTitle"]} */
export const markTitle = (kind) => words.kinds[kind] ?? sharedMarkTitle(kind);

/** @type {Required<GameReplay>["seatNote"]} */
export const seatNote = (_, seat, result) => (result?.flat?.includes(seat) ? words.notOpened : "");
