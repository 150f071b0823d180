// The one line that says what to do now.

import { language, t } from "../i18n/words.js";
import { myTurn, players, secondsLeft, state, update } from "../state/state.js";
import { cardText } from "../ui/cards.js";
import { classes, h } from "../ui/dom.js";
import { tablePart } from "./games.js";
import { pointerLine, shownPointer } from "./guided.js";
import words from "./hand.en.js";
import { cardsOf, hintedNow } from "./hints.js";
import { mayHurry } from "./hurry.js";
import { cardsIn } from "./splits.js";

/** @import {View} from "../net/wire.js" */

const NOTE_TIME = 3500;

/** Puts a remark in the prompt for a moment. @param {string} note */
export function mention(note) {
  update({ note });
  setTimeout(() => state.note === note && update({ note: "" }), NOTE_TIME);
}

/** The unit, its length in seconds, and from how many on it is used. @type {[string, number, number][]} */
const UNITS = [
  ["day", 86400, 2],
  ["hour", 3600, 2],
  ["minute", 60, 11],
];

/** A turn in slow play can last for days. @param {number} seconds */
function timeLeft(seconds) {
  const [unit, length = 1] = UNITS.find(([, length, least]) => seconds >= length * least) ?? [];
  if (!unit) return t.seconds(seconds);
  return Math.floor(seconds / length).toLocaleString(language, { style: "unit", unit });
}

function restOfHint() {
  const next = hintedNow();
  const cards = cardsOf(next).map(cardText).join(" ");
  return next?.type === "discard" ? words.nowDiscard(cards) : words.nowPlay(cards);
}

/** The text and its tone. @param {View} view @returns {[string, string]} */
function saying(view) {
  const { pending, message, note, hint } = state;
  if (pending && state.slow) return [words.waiting(cardsIn(pending.cards).map(cardText).join(" ")), "advice"];
  if (message) return [message, "warning"];
  if (view.status !== "playing") return [words.roundOver, ""];
  const tone = myTurn(view) ? "mine" : "";
  if (note) return [note, tone];
  if (hint) return [hint.reason || restOfHint(), "advice coached"];
  const waiting = (mayHurry(view) ? words.turnOfBot : words.turnOf)(players(view)[view.turn].name);
  return [tablePart(view).advice(view) || waiting, tone];
}

/** @param {View} view */
export function promptLine(view) {
  const [text, tone] = saying(view);
  const pointer = pointerLine(view);
  return h(
    "div",
    { class: classes(`prompt ${tone}`, { guided: pointer, pointing: shownPointer(view) }), key: "prompt" },
    h("p", { id: "prompt", role: "status" }, text),
    view.countdown?.kind === "turn" && h("b", { role: "timer" }, timeLeft(secondsLeft(view))),
    pointer,
  );
}
