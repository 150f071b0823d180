// The table: puts the seats, the melds, the piles and the hand in their places.

import { wordsOf } from "../../i18n/words.js";
/** @import {TableEvent, View} from "../../net/wire.js" */
/** @import {Side} from "./arrangement.js" */
/** @import {Badge} from "./seats.js" */
import "../../ui/appearance.js";
import { state } from "../../store/state.js";
import { h, memo } from "../../ui/dom.js";
import { tableLog } from "../room/log.js";
import { watcherRow } from "../room/watcher.js";
import { actionRow } from "./actions.js";
import { arrangement, fromMe, isRound, seating } from "./arrangement.js";
import "./drag.js";
import { fitted, moreSign } from "./fit.js";
import { handArea } from "./hand.js";
import "./keys.js";
import { laidBefore, meldsArea, noMeldsYet } from "./melds.js";
import { pileMarks, piles } from "./piles.js";
import { promptLine } from "./prompt.js";
import { seatRow, sitter } from "./seats.js";
import { meldProps } from "./targets.js";

/** @type {typeof import("./felt.en.js").default} */
const words = wordsOf("screens/table/felt");

/** @typedef {{name: string, face?: number | null}} Player */

/**
 * What a game adds to the drawing of the table.
 * @typedef {object} Felt
 * @property {(view: View, seat: number) => Badge[]} badges
 * @property {(view: View, seat: number) => Node[]} [inFront] what lies before a seat, in a game without melds on the table
 * @property {(view: View) => HTMLElement} [spreadPile] in place of a discard pile that shows only its top
 * @property {(view: View, meld: number) => number[]} [laidBy] the seat that each card of a meld counts for
 * @property {(event: TableEvent, view: View) => string | undefined} [call] what a player would say aloud with this move
 * @property {(result: any, players: Player[], you: number | null) => HTMLElement | null} [reckoning] how a round's points came about
 */

/** People round the table with their melds before them: in three columns on a wide screen, in rows on a tall one.
 * @param {View} view */
function roundTable(view) {
  const sides = seating(view);
  /** @param {Side} side */
  const places = (side) =>
    sides[side].map((seat) => {
      const near = side === "bottom";
      const laid = h(
        "div",
        { class: "laid zone", key: "laid" },
        near && noMeldsYet(view),
        laidBefore(view, seat),
        moreSign(),
      );
      return h("div", { class: `sector at-${side}`, key: seat }, !near && sitter(view, seat), laid);
    });
  const [left, top, right, bottom] = [places("left"), places("top"), places("right"), places("bottom")];
  const bands =
    arrangement() === "wide"
      ? [left, [...top, piles(view), ...bottom], right]
      : [top, [left[0], right[0]], [piles(view)], [left[1], right[1]], bottom];
  const filled = bands.filter((band) => band[0]).map((band, n) => h("div", { class: "band", key: n }, band));
  const props = { id: "melds", key: "felt", "aria-label": words.table, "data-seats": view.seats.length };
  return h("section", { ...props, ...fitted("felt") }, filled);
}

/** A tap on a held card mostly changes only the hand, so the large parts are drawn again only when they must be.
 * @param {View} view */
function shared(view) {
  const { speech } = state;
  const marks = JSON.stringify(view.melds.map((_, at) => meldProps(view, at)));
  if (!isRound()) {
    const seats = memo("seats", [view, speech], () => seatRow(view));
    return [
      seats,
      memo("melds", [view, marks], () => meldsArea(view)),
      memo("piles", [view, pileMarks(view)], () => piles(view)),
      promptLine(view),
    ];
  }
  return [
    memo("felt", [view, speech, marks, pileMarks(view), arrangement()], () => roundTable(view)),
    h(
      "div",
      { class: "rail", key: "rail" },
      memo("own", [view, speech], () => sitter(view, fromMe(view)[0])),
      promptLine(view),
    ),
  ];
}

/** @param {View} view */
export function tableParts(view) {
  const own = view.you === null ? [watcherRow(view)] : [handArea(view), actionRow(view)];
  return [...shared(view), ...own, memo("log", [view, state.events], () => tableLog(view))];
}
