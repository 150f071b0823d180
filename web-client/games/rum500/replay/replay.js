// 500 Rum in the replay: what each seat has laid, whose each laid-off card is, and its endings.

import * as is from "../../../features/replay/shapes.js";
import { cardsText } from "../../../ui/cards.js";
import { discard, draw, layOff, meld, pass, undo } from "../../parts/replay/moves.js";
import words from "./en.js";

/** @import {GameReplay, Move} from "../../../features/replay/game.js" */

/** @type {Record<string, Move>} */
export const MOVES = { draw, meld, lay_off: layOff, discard, undo, pass };

/** @type {GameReplay["shapes"]} */
export function shapes(seats) {
  const numbers = is.perSeat(seats, is.count);
  return {
    step: is.shape({ public: is.shape({ credit: numbers, laid_by: is.list(is.list(is.seatOf(seats))) }) }),
    result: is.shape({ ending: is.oneOf(Object.keys(words.endings)), points: numbers }),
  };
}

/** @type {Required<GameReplay>["seatNote"]} */
export function seatNote(position, seat, result) {
  const laid = words.laid(position.public?.credit[seat] ?? 0);
  return result ? `${laid}, ${words.held(result.points[seat])}` : laid;
}

/** The owner, and then whoever else laid cards there. @type {Required<GameReplay>["meldNote"]} */
export function meldNote(position, at, name) {
  const { owner, cards } = position.melds[at];
  /** @type {number[]} */
  const layers = position.public.laid_by[at] ?? [];
  const others = [...new Set(layers)].filter((seat) => seat !== owner);
  const theirs = others.map((seat) => `${name(seat)}: ${cardsText(cards.filter((_, n) => layers[n] === seat))}`);
  return [typeof owner === "number" ? name(owner) : "", ...theirs].join("\n");
}

export const { endings } = words;
