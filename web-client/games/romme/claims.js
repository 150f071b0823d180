// Klopfen, or "May I?": asking for a discard out of turn.

import { wordsOf } from "../../i18n/words.js";
/** @import {TableEvent, View} from "../../net/wire.js" */
import { hintedNow } from "../../screens/table/hints.js";
import { move } from "../../screens/table/moves.js";
import { mention } from "../../screens/table/prompt.js";
import { current, myTurn, players } from "../../store/state.js";
import { cardText } from "../../ui/cards.js";
import { mayDraw } from "../turn/draw.js";
import { legal } from "../turn/legal.js";

/** @type {typeof import("./table.en.js").default} */
const words = wordsOf("games/romme/table");

/** Null where the table plays without claims. @param {View} view @returns {{claims_left: number[], open: boolean} | null} */
const facts = (view) => view.public;

/** @param {View} view */
const left = (view) => facts(view)?.claims_left[view.you ?? -1] ?? 0;

/** @param {View} view */
const waiting = (view) => view.you !== null && view.claims.includes(view.you);

/** Whether a tap on the discard pile means a claim. @param {View} view */
export const offered = (view) => !!facts(view) && view.status === "playing" && view.you !== null && !myTurn(view);

/** It names the card that was on the screen, so that it cannot win a later one. Failing is nobody's mistake. */
export function claim() {
  const card = current().discard.top;
  if (!card) return mention(words.notOpen);
  return move("discard", [], () => [{ type: "claim", card }], mention);
}

/** @param {View} view */
export function pile(view) {
  const open = legal("claim").length > 0;
  return {
    onclick: claim,
    target: open,
    hinted: hintedNow()?.type === "claim",
    offer: open ? words.mayI(left(view)) : waiting(view) ? words.asked : "",
  };
}

/** Off turn. @param {View} view */
export function advice(view) {
  if (!offered(view)) return "";
  const { name } = players(view)[view.turn];
  const card = cardText(view.discard.top ?? "");
  if (waiting(view)) return words.waitFor(card, name);
  return legal("claim").length ? words.mayClaim(name, card) : "";
}

/** On turn, while others wait to hear whether they get the discard. @param {View} view */
export function drawAdvice(view) {
  if (!facts(view) || !view.claims.length) return "";
  const names = view.claims.map((seat) => players(view)[seat].name);
  return words.wanted(names, cardText(view.discard.top ?? ""), mayDraw("discard"));
}

/** @param {TableEvent} event */
export function deed(event) {
  const { type } = event;
  if (type === "claimed" || type === "claim_won" || type === "claim_lapsed")
    return words.deeds[type](`{${event.card}}`);
}

/** @param {View} view */
export function news(view) {
  const own = view.events.filter((event) => "seat" in event && event.seat === view.you);
  const event = own.findLast(({ type }) => type === "claim_won" || type === "claim_lapsed");
  if (event?.type === "claim_won") return words.won(cardText(event.card), left(view));
  return event?.type === "claim_lapsed" ? words.lapsed(cardText(event.card)) : "";
}

/** @param {{code: string, details: any}} refusal @param {View} view as it was at the tap */
export function explain({ code, details }, view) {
  if (code === "stale_step" && offered(view)) return words.refused.too_late;
  if (code !== "claim_not_allowed") return;
  const wasClosed = details.why === "too_late" && !facts(view)?.open;
  return wasClosed ? words.notOpen : words.refused[details.why];
}
