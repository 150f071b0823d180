// Draws attention to what a new view brings: a sound for each move, a bubble at whoever speaks, a buzz for one's turn.

import { preferences } from "../state/saved.js";
import { myTurn, players } from "../state/state.js";
import { announce } from "../ui/voice.js";
import { speak } from "./bubbles.js";
import { kindOf } from "./events.js";
import words from "./felt.en.js";
import { isLive, PAUSE } from "./motion.js";
import { REACTIONS } from "./narration.js";
import { nearlyOut } from "./seats.js";
import { play } from "./sounds.js";

/** @import {TableEvent, View} from "../net/wire.js" */
/** @import {Speech} from "../state/shapes.js" */
/** @import {Sound} from "./sounds.js" */

/** A turn that leaves someone with two cards or one. @param {TableEvent} event @param {View} view */
const warns = (event, view) => event.type === "discarded" && nearlyOut(view, event.seat);

/** @param {TableEvent} event @param {View} view @returns {Sound | undefined} */
function soundOf(event, view) {
  if (event.type !== "round_over") return warns(event, view) ? "low" : kindOf(event, view).sound;
  const winner = event.champion ?? event.result.winner;
  return winner !== null && (view.you === null || winner === view.you) ? "win" : "over";
}

/** @param {TableEvent} event @param {View} view @returns {Speech[]} */
function speechOf(event, view) {
  if (!("seat" in event) || event.seat === null) return [];
  const { n, seat } = event;
  if (event.type === "chat") return [{ n, seat, kind: "words", text: event.text }];
  if (event.type === "reaction") return [{ n, seat, kind: "feeling", text: REACTIONS[event.reaction] }];
  const text = warns(event, view)
    ? words.nearlyOut(players(view)[seat].cards)
    : kindOf(event, view).call?.(event, view);
  return text ? [{ n, seat, kind: "call", text }] : [];
}

/** @param {View | null} before @param {View} view */
export function alertTo(before, view) {
  const events = isLive(view.events) ? view.events : [];
  const speech = events.flatMap((event) => speechOf(event, view));
  if (speech.length) speak(speech);
  for (const event of events) {
    if (event.type !== "discarded" || !warns(event, view)) continue;
    const { name, cards } = players(view)[event.seat];
    announce(`${name}: ${words.only(cards)}`);
  }

  const sounds = events.flatMap((event) => soundOf(event, view) ?? []);
  const already = before && myTurn(before) && before.turns === view.turns;
  if (myTurn(view) && !already) sounds.push("turn");
  for (const [at, sound] of sounds.entries()) play(sound, (at * PAUSE) / 1000);
  if (sounds.includes("turn") && preferences.sound) navigator.vibrate?.(60);
}
