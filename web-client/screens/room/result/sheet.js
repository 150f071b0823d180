// The score sheet of all rounds. It follows the match while it is open.

import { openReplay } from "../../../features/replay/entry.js";
import { figure, t } from "../../../i18n/words.js";
import { openLiveDialog } from "../../../state/live-dialog.js";
import { players, send } from "../../../state/state.js";
import { gameOf, roundName, roundsOf } from "../../../table/games.js";
import { button } from "../../../ui/controls.js";
import { classes, h, later } from "../../../ui/dom.js";
import { avatar } from "../../../ui/faces.js";
import roomWords from "../en.js";
import words from "./en.js";
import { matchEnds } from "./scores.js";

/** @import {Player, SheetRow, View} from "../../../net/wire.js" */

/** @param {Player[]} people */
const lineUp = (people) => people.map(({ person }) => person).join();

/** Where a seat has changed hands, the names are written again. @param {View} view */
async function sheetTable(view) {
  /** @type {SheetRow[]} */
  const rounds = (await send("sheet"))?.rounds ?? [];
  const lineUps = [...rounds.map((row) => row.players), view.players ?? players(view)];
  /** @param {Player[]} people */
  const names = (people) =>
    h(
      "tr",
      { class: "names" },
      h("th", { scope: "col" }, words.round),
      people.map((player) =>
        h("th", { scope: "col" }, avatar(player), h("bdi", {}, player.person === view.me ? t.you : player.name)),
      ),
    );
  const newNames = (/** @type {number} */ at) =>
    at > 0 && lineUp(lineUps[at]) !== lineUp(lineUps[at - 1]) && names(lineUps[at]);
  const { mark: ownMark, legend } = gameOf(view).result;
  /** @param {SheetRow} row @param {number} seat */
  const markOf = (row, seat) => ownMark?.(row, seat) ?? (seat === row.winner ? "★" : "");
  const titles = roundsOf(view.rules);
  const title = (/** @type {number} */ at) => titles.length > 0 && h("small", {}, " ", roundName(view.rules, at + 1));
  const rows = rounds.flatMap((row, at) => {
    const replay = button(at + 1, () => openReplay(at + 1), {
      "aria-label": words.replayRound(at + 1),
      title: roomWords.replay,
    });
    const cells = row.gains.map((gain, seat) => {
      const mark = markOf(row, seat);
      return h("td", {}, [mark, (gain || !mark) && figure(gain)].filter(Boolean).join(" "));
    });
    return [newNames(at), h("tr", {}, h("th", { scope: "row" }, replay, title(at)), cells)];
  });
  const planned = titles.length && Math.max(titles.length, view.round);
  const toCome = [...Array(planned).keys()].slice(rounds.length).map((at) => {
    const head = h("th", { scope: "row" }, h("b", {}, at + 1), title(at));
    return h(
      "tr",
      { class: "to-come", "aria-current": at + 1 === view.round },
      head,
      players(view).map(() => h("td")),
    );
  });
  const totals = players(view).map(({ score }) => h("td", {}, figure(score)));
  const used = rounds.flatMap((row) => row.gains.map((_, seat) => markOf(row, seat)));
  const explained = Object.entries({ "★": words.starMeans, ...legend }).filter(([sign]) => used.includes(sign));
  const table = h(
    "table",
    { class: classes("sheet", { titled: planned }), "--seats": view.seats.length },
    h("thead", {}, names(lineUps[0])),
    h("tbody", {}, rows, newNames(rounds.length), toCome),
    h("tfoot", {}, h("tr", {}, h("th", { scope: "row" }, words.total), totals)),
  );
  return [table, explained.map((entry) => h("p", { class: "muted small" }, entry.join(" ")))];
}

export const openSheet = () =>
  openLiveDialog(roomWords.scoreSheet, (view) => {
    if (view.status === "lobby") return false;
    const finished = view.result ? view.round : view.round - 1;
    const key = `${view.match}/${view.round}/${finished}/${lineUp(view.players ?? players(view))}`;
    return [later(key, () => sheetTable(view)), h("p", { class: "muted small" }, matchEnds(view))];
  });
