// How a try compares with the expert's, and the line that tells others so without naming a card.

import { useState } from "preact/hooks";
import { t } from "../../i18n/words.js";
import { publicAddress } from "../../net/address.js";
import { config, folderOf } from "../../net/config.js";
import { presetName } from "../../table/games.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { dayName } from "../standings/dates.js";
import words from "./en.js";
import entryWords from "./entry.en.js";
import { streakOn } from "./tries.js";

/** @import {Try} from "./tries.js" */

/** Without the expert's score it only counts as played. @param {Omit<Try, "day" | "room">} result */
export function outcomeOf({ preset, score, expert }) {
  if (score === undefined || expert === undefined) return "behind";
  if (score === expert) return "level";
  return score > expert === (config.games[folderOf({ preset })]?.wins === "highest") ? "ahead" : "behind";
}

/** @param {Try} result */
function lineFor(result) {
  const { day, preset, score = 0, expert } = result;
  const streak = streakOn(day);
  const parts = [
    `${entryWords.title}, ${presetName({ preset })}, ${dayName(day)}`,
    words.shared(t.points(score), expert === undefined ? "" : t.points(expert)) +
      (outcomeOf(result) === "ahead" ? " 🏆" : ""),
    streak > 1 && `🔥 ${entryWords.streak(streak)} ${words.inARow}`,
    publicAddress(),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {{line: string}} props */
function ToCopy({ line }) {
  const [copied, setCopied] = useState(false);
  const copy = () => {
    /** @type {HTMLTextAreaElement} */ (document.querySelector(".daily-line")).select();
    // Unlike navigator.clipboard, this works over plain http as well.
    setCopied(document.execCommand("copy"));
  };
  return [
    h("textarea", { class: "daily-line", readonly: true, rows: 5, value: line, "aria-label": words.shareTitle }),
    button(copied ? words.copied : words.copy, copy, { class: "primary", "aria-live": "polite" }),
  ];
}

/** @param {Try} result */
export function share(result) {
  const line = lineFor(result);
  // Closing the share sheet counts as a failure.
  if (navigator.share) navigator.share({ text: line }).catch(() => {});
  else openDialog({ title: words.shareTitle, body: h(ToCopy, { line }) });
}
