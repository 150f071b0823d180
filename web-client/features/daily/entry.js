// The start page's way to the day's deal, with one's streak.

import { useLayoutEffect, useState } from "preact/hooks";
import { request } from "../../net/socket.js";
import { lazily } from "../../state/lazy.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import words from "./entry.en.js";
import { streakOn, tries } from "./tries.js";

/** @import {Rules} from "../../net/wire.js" */

const FLAME = "M12 1c1 5 8 8 8 14a8 8 0 0 1-16 0c0-3 2-5 3-7 1 2 1 3 3 3 0-4 0-7 2-10z";
const CALENDAR = "M4 5h16v16H4zM4 10h16M8 2v5M16 2v5M9 15l2 2 4-4";

/** @param {number} days */
export const streakBadge = (days) =>
  h(
    "span",
    { class: "streak" },
    h("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: FLAME })),
    words.streak(days),
  );

/** The server's date, once it has answered. A page may stay open overnight. */
export function useToday() {
  const [today, setToday] = useState("");
  useLayoutEffect(() => {
    const ask = () =>
      document.hidden ||
      request("today").then(
        ({ day }) => setToday(day),
        () => {},
      );
    const timer = setInterval(ask, 60_000);
    document.addEventListener("visibilitychange", ask);
    ask();
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", ask);
    };
  }, []);
  return today;
}

/** @param {{preset: string, play: (rules: Rules) => unknown}} props `preset` is the game that is offered first */
export function DailyEntry({ preset, play }) {
  const today = useToday();
  const streak = today ? streakOn(today) : 0;
  const done = tries().some(({ day, score }) => day === today && score !== undefined);
  const open = async () => (await lazily(import("./overview.js"))).openOverview(preset, play);
  const label = [
    h("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: CALENDAR })),
    h("span", {}, h("b", {}, words.title), " ", h("small", {}, done ? words.playedToday : words.invitation)),
    streak > 0 && streakBadge(streak),
  ];
  return button(label, open, { class: "daily-entry", "aria-haspopup": "dialog" });
}
