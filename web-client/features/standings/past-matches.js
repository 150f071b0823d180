// One past match in the list: its date and winner, and folded away its score sheet and record.

import { wordsOf } from "../../i18n/words.js";
/** @import {PastMatch} from "./types.js" */
import { figure } from "../../screens/room/result/scores.js";
import { named } from "../../screens/room/words.js";
import { gameName } from "../../screens/start/games.js";
import { savedSeat } from "../../store/saved.js";
import { state } from "../../store/state.js";
import { button } from "../../ui/controls.js";
import { h, untouched } from "../../ui/dom.js";
import { avatar } from "../../ui/faces.js";
import { lazily } from "../../ui/lazy.js";
import { dayName } from "./dates.js";

/** @type {typeof import("./en.js").default} */
const words = wordsOf("features/standings");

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
    return !!savedSeat(room) && h("a", { href: `/r/${room}` }, words.toItsRoom);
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
  const details = h(
    "details",
    { class: "past-match" },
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
  // So it stays open if it is.
  return untouched(key, details);
}
