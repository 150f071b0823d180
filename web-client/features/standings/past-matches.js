// One past match in the list: its date and winner, and folded away its score sheet and record.

import { figure, named } from "../../i18n/words.js";
import { address } from "../../net/address.js";
import { lazily } from "../../state/lazy.js";
import { savedSeat } from "../../state/saved.js";
import { state } from "../../state/state.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { avatar } from "../../ui/faces.js";
import { gameName } from "../house-rules/saved.js";
import { dayName } from "./dates.js";
import words from "./en.js";

/** @import {PastMatch} from "./types.js" */

const replay = () => lazily(import("../replay/replay.js"));

/** @param {PastMatch} match */
function sheet({ players, sheet: rounds }) {
  /** @param {string | number} label @param {string[]} cells */
  const row = (label, cells) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      cells.map((text) => h("td", {}, text)),
    );
  const names = players.map(({ name }) => h("th", { scope: "col" }, h("bdi", {}, name)));
  const rows = rounds.map(({ gains, winner }, at) =>
    row(
      at + 1,
      gains.map((gain, seat) => (seat === winner ? `★ ${gain ? figure(gain) : ""}`.trim() : figure(gain))),
    ),
  );
  const scores = players.map(({ score }) => figure(score));
  return h(
    "table",
    { class: "sheet" },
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

/** @param {PastMatch & {room?: string}} match */
export function pastMatch(match) {
  const champion = match.players[match.champion];
  const key = `${match.room ?? ""}${match.match}`;
  const finished = match.players.map(
    ({ finished_for }) => finished_for && h("small", { class: "muted" }, words.finishedFor(named(finished_for))),
  );
  return h(
    "details",
    { class: "past-match", key },
    h(
      "summary",
      {},
      avatar(champion),
      h(
        "span",
        {},
        h("b", {}, words.won(named(champion.name))),
        h("small", { class: "muted" }, `${dayName(match.day)} · ${gameName(match.rules)}`),
        finished,
      ),
    ),
    h("div", { class: "stack" }, sheet(match), record(match)),
  );
}
