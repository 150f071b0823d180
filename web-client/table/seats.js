// A person at the table: face, name, cards and score, and what they have just said.

import { t } from "../i18n/words.js";
import { players } from "../state/state.js";
import { button, spokenAs } from "../ui/controls.js";
import { classes, h, pure } from "../ui/dom.js";
import { avatar } from "../ui/faces.js";
import { fromMe, isRound } from "./arrangement.js";
import { bubble } from "./bubbles.js";
import words from "./felt.en.js";
import { gameOf } from "./games.js";
import { nameOf } from "./narration.js";

/** @import {View} from "../net/wire.js" */
/** @import {Badge} from "./game.js" */

const FEW_CARDS = 2;
const MOST_BACKS = 14;

/** Whether somebody else is about to go out. @param {View} view @param {number} at */
export const nearlyOut = (view, at) => {
  const { cards } = players(view)[at];
  return view.status === "playing" && at !== view.you && cards > 0 && cards <= FEW_CARDS;
};

/** @param {View} view @param {number} at @returns {Badge[]} */
function badges(view, at) {
  const seat = players(view)[at];
  const absence = seat.stand_in ? words.standIn : !seat.bot && !seat.connected && t.away;
  const away = absence ? [{ kind: "absence", shown: absence, spoken: absence }] : [];
  return [...away, ...(gameOf(view).felt.badges?.(view, at) ?? [])];
}

/** @param {number} cards */
function backs(cards) {
  const length = Math.min(cards, MOST_BACKS);
  return h(
    "span",
    { class: "backs" },
    Array.from({ length }, (_, n) => h("i", { "--turn": n - (length - 1) / 2 })),
  );
}

/** @typedef {{view: View, at: number, openSeat: (seat: number) => void}} SeatProps */

/** @param {SeatProps} props */
function plate({ view, at, openSeat }) {
  const seat = players(view)[at];
  const onTurn = view.status === "playing" && view.turn === at;
  const few = nearlyOut(view, at);
  const marks = badges(view, at);
  const name = nameOf(view, at);
  const score = view.wins === "highest" ? words.points(seat.score) : words.penalties(seat.score);
  const facts = [name, few ? words.only(seat.cards) : t.cards(seat.cards), score, ...marks.map(({ spoken }) => spoken)];
  const spoken = [...facts, ...(onTurn ? [words.onTurn] : [])].join(", ");
  const holdsBacks = at !== view.you && !gameOf(view).felt.inFront;
  const picture = [
    holdsBacks && backs(seat.cards),
    avatar(seat),
    h("bdi", { class: "name" }, name),
    h("span", { class: "count" }, seat.cards),
    h("span", { class: "unit" }, words.cardsShort(seat.cards)),
    h("span", { class: "score" }, `${seat.score}`.replace("-", "−"), h("small", {}, words.pointsShort)),
    h(
      "span",
      { class: "badges" },
      marks.map(({ kind, shown, spoken }) => h("span", { class: kind, title: spoken }, shown)),
    ),
  ];
  return button(spokenAs(spoken, picture, `${spoken} ${seat.face}`), () => openSeat(at), {
    class: few ? "seat nearly-out" : "seat",
    "data-seat": at,
    "aria-current": onTurn,
  });
}

const Plate = pure(plate);

/** @param {View} view @param {number} at @param {SeatProps["openSeat"]} openSeat */
export function sitter(view, at, openSeat) {
  return h(
    "div",
    { class: classes("sitter", { yourself: at === view.you }), key: `seat ${at}` },
    h(Plate, { view, at, openSeat }),
    bubble(at, !isRound()),
  );
}

/** Everyone in one row, for a phone. @param {View} view @param {SeatProps["openSeat"]} openSeat */
export const seatRow = (view, openSeat) =>
  h(
    "section",
    { class: "seats", key: "seats", "aria-label": t.players, "data-seats": view.seats.length },
    fromMe(view).map((at) => sitter(view, at, openSeat)),
  );
