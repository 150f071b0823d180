// One past match in the list: its date and winner, and folded away its score sheet and record.

import { figure, named, t } from "../../i18n/words.js";
import { address } from "../../net/address.js";
import { savedSeat } from "../../state/saved.js";
import { state } from "../../state/state.js";
import { roundName } from "../../table/games.js";
import { button } from "../../ui/controls.js";
import { classes, h } from "../../ui/dom.js";
import { avatar } from "../../ui/faces.js";
import { gameName } from "../house-rules/saved.js";
import { replay } from "../replay/entry.js";
import { dayName } from "./dates.js";
import words from "./en.js";

/** @import {PastMatch} from "./types.js" */
/** @import {Child} from "../../ui/dom.js" */

/** @param {PastMatch} match */
function sheet({ players, rules, sheet: rounds }) {
  /** @param {Child} label @param {string[]} cells */
  const row = (label, cells) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      cells.map((text) => h("td", {}, text)),
    );
  const names = players.map(({ name }) => h("th", { scope: "col" }, h("bdi", {}, name || t.you)));
  const title = (/** @type {number} */ round) =>
    roundName(rules, round) && h("small", {}, " ", roundName(rules, round));
  const rows = rounds.map(({ gains, winner }, at) =>
    row(
      [at + 1, title(at + 1)],
      gains.map((gain, seat) => (seat === winner ? `★ ${gain ? figure(gain) : ""}`.trim() : figure(gain))),
    ),
  );
  const scores = players.map(({ score }) => figure(score));
  return h(
    "table",
    { class: classes("sheet", { titled: roundName(rules, 1) }), "--seats": players.length },
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, words.round), names)),
    h("tbody", {}, rows),
    h("tfoot", {}, row(words.total, scores)),
  );
}

/** A record is had from its room. @param {PastMatch & {room?: string}} match */
function record({ match, has_record, room }) {
  if (room && room !== state.view?.room) {
    return !!savedSeat(room) && h("a", { href: address(`r/${room}`) }, words.toItsRoom);
  }
  return (
    (has_record || !!room) &&
    h(
      "div",
      { class: "row fill" },
      button(words.replay, async () => (await replay()).openReplay({ match })),
      button(words.downloadRecord, async () => (await replay()).downloadRecord({ match })),
    )
  );
}

/** Who won, or else who ended it. @param {PastMatch} match */
function headline({ players, champion, ended_by }) {
  if (champion === null) return words.endedBy(named(ended_by));
  const { name, bot } = players[champion];
  return name ? words.won(named(name)) : bot ? words.botWon : words.youWon;
}

/** Whatever bears on whom the match counts for. @param {PastMatch} match */
function remarks({ players, leavers = [], struck, champion }) {
  if (struck) return [words.struck];
  const lost = leavers.filter(({ counts }) => counts);
  const late = players.filter(({ bot, took_over, counts }) => champion !== null && !bot && took_over && !counts);
  const absent = players.flatMap(({ finished_for }) => finished_for ?? []);
  return [
    ...lost.map(({ name }) => words.left(named(name))),
    ...late.map(({ name }) => words.cameLate(named(name))),
    ...absent
      .filter((name) => champion !== null && !lost.some((leaver) => leaver.name === name))
      .map((name) => words.finishedFor(named(name))),
  ];
}

/** @param {PastMatch & {room?: string, number?: number}} match @param {(() => unknown) | false} strike for the host */
export function pastMatch(match, strike) {
  const about = [`${dayName(match.day)} · ${gameName(match.rules)}`, ...remarks(match)];
  const whole = match.players.some(({ name }) => name);
  const mayCount = match.champion !== null || !!match.leavers?.length;
  return h(
    "details",
    { class: classes("past-match", { struck: match.struck }), key: match.number ?? match.match },
    h(
      "summary",
      { class: "signed" },
      avatar(match.players[match.champion ?? -1]),
      h(
        "span",
        {},
        h("b", {}, headline(match)),
        about.map((line) => h("small", { class: "muted" }, line)),
      ),
    ),
    h(
      "div",
      { class: "stack" },
      whole ? sheet(match) : h("p", {}, words.ownScore(figure(match.players[0].score))),
      record(match),
      strike && mayCount && button(match.struck ? words.countAgain : words.strike, strike, { class: "quiet" }),
    ),
  );
}
