// The start page's way to the day's deal, with one's streak.

import { lazily } from "../../state/lazy.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import words from "./entry.en.js";
import { streakBadge, useToday } from "./today.js";
import { streakOn, tries } from "./tries.js";

/** @import {Rules} from "../../net/wire.js" */

const CALENDAR = "M4 5h16v16H4zM4 10h16M8 2v5M16 2v5M9 15l2 2 4-4";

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
