// The table: puts the seats, the melds, the piles and the hand in their places.

import { state } from "../state/state.js";
import { h } from "../ui/dom.js";
import { actionRow } from "./actions.js";
import { arrangement, fromMe, isRound, seating } from "./arrangement.js";
import { overheard } from "./bubbles.js";
import words from "./felt.en.js";
import { moreSign, useFit } from "./fit.js";
import { gameOf } from "./games.js";
import { handArea } from "./hand.js";
import { Log } from "./log.js";
import { laidBySeat, meldsArea, noMeldsYet } from "./melds.js";
import { piles } from "./piles.js";
import { promptLine } from "./prompt.js";
import { seatRow, sitter } from "./seats.js";

/** @import {View} from "../net/wire.js" */
/** @import {Side} from "./arrangement.js" */
/** @import {SeatProps} from "./seats.js" */
/** @import {Child} from "../ui/dom.js" */

/** People round the table with their melds before them: in three columns on a wide screen, in rows on a tall one.
 * @param {View} view @param {SeatProps["openSeat"]} openSeat */
function roundTable(view, openSeat) {
  const [sides, bySeat] = [seating(view), laidBySeat(view)];
  /** @param {Side} side */
  const places = (side) =>
    sides[side].map((seat) => {
      const near = side === "bottom";
      const laid = h(
        "div",
        { class: "laid zone", key: "laid" },
        near && noMeldsYet(view),
        bySeat[seat],
        near && gameOf(view).felt.task?.(view),
        moreSign(),
      );
      return h("div", { class: `sector at-${side}`, key: seat }, !near && sitter(view, seat, openSeat), laid);
    });
  const [left, top, right, bottom] = [places("left"), places("top"), places("right"), places("bottom")];
  const bands =
    arrangement() === "wide"
      ? [left, [...top, piles(view), ...bottom], right]
      : [top, [left[0], right[0]], [piles(view)], [left[1], right[1]], bottom];
  const filled = bands.filter((band) => band[0]).map((band, n) => h("div", { class: "band", key: n }, band));
  const props = { id: "melds", key: "felt", "aria-label": words.table, "data-seats": view.seats.length };
  return h("section", { ...props, class: "felt" }, filled);
}

/** People round melds that belong to nobody. @param {View} view @param {SeatProps["openSeat"]} openSeat @param {Child} middle */
function commonTable(view, openSeat, middle) {
  const { left, top, right } = seating(view);
  const sides = Object.entries({ left, top, right }).map(([side, seats]) =>
    h(
      "div",
      { class: `side at-${side}` },
      seats.map((seat) => sitter(view, seat, openSeat)),
    ),
  );
  const props = { key: "felt", "aria-label": words.table, "data-seats": view.seats.length };
  return h("section", { ...props, class: "felt common" }, sides, piles(view), middle);
}

/** @param {Omit<SeatProps, "at"> & {watcher: Child}} props `watcher` stands in place of a hand */
export function Table({ view, openSeat, watcher }) {
  useFit(view);
  const prompt = promptLine(view);
  const rail = () => h("div", { class: "rail", key: "rail" }, sitter(view, fromMe(view)[0], openSeat), prompt);
  const middle = gameOf(view).felt.middle?.(view);
  const felt = () => (middle ? commonTable(view, openSeat, middle) : roundTable(view, openSeat));
  return [
    isRound() ? [felt(), rail()] : [seatRow(view, openSeat), middle ?? meldsArea(view), piles(view), prompt],
    watcher || [handArea(view), actionRow(view)],
    h(Log, { view, all: state.events }),
    !isRound() && overheard(view, ["words", "call"]),
  ];
}
