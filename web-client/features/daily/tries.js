// One's first try at each day's deal, and the streak that those make.

import { keptList } from "../../state/kept.js";
import { observers, send, state } from "../../state/state.js";

/** @import {View} from "../../net/wire.js" */

/** `score` is there once the round is over. @typedef {{day: string, preset: string, room: string, score?: number, expert?: number}} Try */

const KEPT = 3000;
const WITH_ROOM = 30;
const DAY = 24 * 3600 * 1000;

/** @param {Pick<Try, "day" | "preset">} one @param {Pick<Try, "day" | "preset">} other */
const sameDeal = (one, other) => one.day === other.day && one.preset === other.preset;

/** Newest first. */
const kept = keptList({
  key: "daily-tries",
  cookies: "days",
  pack: (/** @type {Try[]} */ all) => all.map((each, at) => (at < WITH_ROOM ? each : { ...each, room: "" })),
  restore: (copy, own) => [...own.filter((each) => !copy.some((first) => sameDeal(first, each))), ...copy],
});

export const tries = kept.read;

/** @param {string} day @param {string} preset */
export const firstTry = (day, preset) => tries().find((each) => sameDeal(each, { day, preset }));

/** Notes this room as the first try, if it is, with what is known of it by now. @param {View} view @param {number} [expert] */
export function noteTry({ daily: day, rules: { preset }, room, result, seats }, expert) {
  if (!day) return;
  const first = firstTry(day, preset);
  if (first && first.room !== room) return;
  const now = { day, preset, room, score: result ? seats[0]?.score : undefined, expert: expert ?? first?.expert };
  if (first && first.score === now.score && first.expert === now.expert) return;
  const all = first ? tries().map((each) => (sameDeal(each, now) ? now : each)) : [now, ...tries()];
  kept.write(all.slice(0, KEPT));
}

/** @param {string} day @param {number} days */
export const dayAfter = (day, days) => new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);

/** The days in a row on which a first try was finished. It stands until today is over. @param {string} today */
export function streakOn(today) {
  const played = new Set(tries().flatMap(({ day, score }) => (score === undefined ? [] : day)));
  const last = played.has(today) ? today : dayAfter(today, -1);
  let days = 0;
  while (played.has(dayAfter(last, -days))) days += 1;
  return days;
}

export function followDailyDeals() {
  /** @type {View | undefined} */
  let seen;
  observers.add(() => {
    const { view } = state;
    if (!view?.daily || view === seen || state.screen !== "room") return;
    // The line broke between making the room and dealing, and its lobby has nothing to choose.
    if (!seen && view.status === "lobby") send("start");
    seen = view;
    noteTry(view);
  });
}
