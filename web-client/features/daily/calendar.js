// The streak, and a month with a mark on each day whose deal was played.

import { useState } from "preact/hooks";
import { language } from "../../i18n/words.js";
import { iconButton } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { periodName } from "../standings/dates.js";
import words from "./en.js";
import { outcomeOf } from "./outcome.js";
import { streakBadge } from "./today.js";
import { dayAfter, streakOn, tries } from "./tries.js";

const BEST_FIRST = /** @type {const} */ (["ahead", "level", "behind"]);
const SIGNS = { ahead: "★", level: "=", behind: "✓" };

/** From Monday, each of seven days. @param {string} month */
function weeksOf(month) {
  const first = `${month}-01`;
  const monday = dayAfter(first, -((new Date(first).getUTCDay() + 6) % 7));
  const weeks = [0, 1, 2, 3, 4, 5].map((week) => [0, 1, 2, 3, 4, 5, 6].map((day) => dayAfter(monday, 7 * week + day)));
  return weeks.filter((days) => days.some((day) => day.startsWith(month)));
}

/** @param {{today: string}} props */
export function Calendar({ today }) {
  const [chosen, setMonth] = useState("");
  const month = chosen || today.slice(0, 7);
  const finished = tries().filter(({ score }) => score !== undefined);
  const [weeks, streak] = [weeksOf(month), streakOn(today)];

  /** @param {string} day */
  function cell(day) {
    if (!day.startsWith(month)) return h("td");
    const outcomes = finished.filter((each) => each.day === day).map(outcomeOf);
    const best = BEST_FIRST.find((each) => outcomes.includes(each));
    const sign = best && h("i", { role: "img", "aria-label": words.legend[best] }, SIGNS[best]);
    return h("td", { "data-outcome": best, "aria-current": day === today ? "date" : null }, Number(day.slice(8)), sign);
  }

  /** @param {"left" | "right"} way @param {string} label @param {number} days @param {boolean} possible */
  const turn = (way, label, days, possible) =>
    iconButton(way, label, () => possible && setMonth(dayAfter(`${month}-01`, days).slice(0, 7)), {
      "aria-disabled": !possible,
    });
  const weekdays = weeks[0].map((day) =>
    h("th", { scope: "col" }, new Date(day).toLocaleDateString(language, { weekday: "short", timeZone: "UTC" })),
  );
  return h(
    "section",
    { class: "daily-calendar" },
    h("p", {}, streak ? [streakBadge(streak), " ", streak > 1 && words.inARow] : words.noStreak),
    h(
      "div",
      { class: "row" },
      turn(
        "left",
        words.earlier,
        -1,
        finished.some(({ day }) => day < month),
      ),
      h("h3", { "aria-live": "polite" }, periodName(month)),
      turn("right", words.later, 31, !today.startsWith(month)),
    ),
    h(
      "table",
      {},
      h("thead", {}, h("tr", {}, weekdays)),
      h(
        "tbody",
        {},
        weeks.map((days) => h("tr", {}, days.map(cell))),
      ),
    ),
    h("p", { class: "muted small" }, BEST_FIRST.map((each) => `${SIGNS[each]}\u00a0${words.legend[each]}`).join(" · ")),
  );
}
