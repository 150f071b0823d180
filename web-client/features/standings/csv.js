// The standings as a file that a spreadsheet of the player's language opens as it is.

import { language } from "../../i18n/words.js";
import { download } from "../../ui/download.js";
import words from "./en.js";

/** @import {Total} from "./types.js" */

/** Without it, Excel does not take the file for UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";
const FORMULA = /^\s*[=+\-@]/;

/** @param {string | number} value */
function cell(value) {
  if (typeof value === "number") return value.toLocaleString(language, { useGrouping: false });
  const text = FORMULA.test(value.normalize("NFKC")) ? `'${value}` : value;
  return `"${text.replaceAll('"', '""')}"`;
}

/** @param {Total[]} people @param {{heading: string, averaged: boolean, name: string[]}} file */
export function downloadCsv(people, { heading, averaged, name }) {
  const rivals = people.filter(({ against }) => against.length);
  // A spreadsheet that expects the other separator would begin a new cell in the middle of such a name.
  const ahead = rivals.map((rival) => words.aheadOf(rival.name.replace(/[,;]/g, " ")));
  const rows = people.map((total) => [
    ...[total.name, total.matches, total.wins, averaged ? total.average : ""],
    ...[total.rounds_won, total.feats, total.longest_streak],
    ...rivals.map((rival) => total.against.find(({ person }) => person === rival.person)?.ahead ?? ""),
  ]);
  const lines = [[heading, ...words.columns, ...ahead], ...rows].map((row) => row.map(cell).join(words.separator));
  const stem = name.join(" ").match(/[\p{L}\p{N}]+/gu) ?? [];
  download(`${stem.join("-")}.csv`, "text/csv", `${BYTE_ORDER_MARK}${lines.join("\r\n")}\r\n`);
}
