// The score sheet of all rounds.

import { t } from "../../i18n/words.js";
/** @import {SheetRow} from "../../net/wire.js" */
import { allSwitches } from "../../net/config.js";
import { current, players, send } from "../../store/state.js";
import { openDialog } from "../../ui/dialog.js";
import { h, later } from "../../ui/dom.js";
import { nameOf } from "./narration.js";

async function sheetTable() {
  const reply = await send("sheet");
  const view = current();
  /** @type {SheetRow[]} */
  const rounds = reply?.rounds ?? [];
  /** @param {string | number} label @param {HTMLElement[]} cells */
  const row = (label, cells) => h("tr", {}, h("th", { scope: "row" }, label), cells);
  const names = players(view).map((_, at) => h("th", { scope: "col" }, h("bdi", {}, nameOf(view, at))));
  const totals = players(view).map(({ score }) => h("td", {}, score));
  const rows = rounds.map(({ penalties, winner, ending }, round) => {
    const cells = penalties.map((penalty, at) => h("td", {}, at === winner ? "★" : penalty));
    return row(`${round + 1}${ending === "rummy" ? " (×2)" : ""}`, cells);
  });
  return h(
    "table",
    { class: "sheet" },
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, t.thisRound), names)),
    h("tbody", {}, rows),
    h("tfoot", {}, row(t.total, totals)),
  );
}

export function openSheet() {
  const { match_points, match_rounds } = allSwitches(current().rules);
  const note = h("p", { class: "muted small" }, t.matchEnds(Number(match_points), Number(match_rounds)));
  openDialog({ title: t.scoreSheet, body: [later("sheet", sheetTable), note] });
}
