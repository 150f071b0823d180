// Days and periods as the server writes them, such as 2026-12-24 and 2026-12, in the player's language.

import { language } from "../../i18n/words.js";
import words from "./en.js";

const locale = navigator.languages.find((tag) => tag.startsWith(language)) ?? language;

/** @param {string} day */
export const dayName = (day) => new Date(day).toLocaleDateString(locale, { dateStyle: "medium", timeZone: "UTC" });

/** @param {string} period */
export function periodName(period) {
  if (!period.includes("-")) return period || words.allTime;
  return new Date(`${period}-01`).toLocaleDateString(locale, { month: "long", year: "numeric", timeZone: "UTC" });
}

/** @param {string} day */
export const shortDayName = (day) =>
  new Date(day).toLocaleDateString(locale, { day: "numeric", month: "short", timeZone: "UTC" });
