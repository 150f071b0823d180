// The start page's list of one's own tables.

import { t } from "../../i18n/words.js";
import { ownRooms } from "../../net/entrances.js";
/** @import {RoomSummary} from "../../net/wire.js" */
import { attempt, state, update } from "../../store/state.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { faceElement } from "../../ui/faces.js";
import { gameName } from "./games.js";
import { words } from "./words.js";

const SHOWN_AT_FIRST = 3;

/** One's turn counts most, then a table that lasts. Among equals the latest stays first. @param {RoomSummary} table */
function urgency({ your_turn, title, slow }) {
  return (your_turn ? 2 : 0) + (title || slow ? 1 : 0);
}

export async function findTables() {
  const rooms = (await attempt(ownRooms)) ?? state.tables;
  const tables = rooms.filter(({ status, title }) => title || status !== "match_over");
  update({ tables: tables.sort((one, other) => urgency(other) - urgency(one)) });
}

/** @param {RoomSummary} table */
function tableLink({ room, title, rules, names, faces, round, status, your_turn }) {
  const stage = status === "lobby" ? t.lobby : status === "match_over" ? words.matchOver : t.round(round);
  const present = names.map((name, at) => ({ name, face: faces[at] }));
  return h(
    "a",
    { class: "room-link paper", href: `/r/${room}`, key: room },
    h(
      "span",
      { class: "faces" },
      present.slice(0, 4).map(({ face }) => faceElement(face)),
    ),
    h("b", {}, h("bdi", {}, title ?? gameName(rules))),
    your_turn && h("span", { class: "tag" }, t.yourTurn),
    h(
      "span",
      { class: "muted small" },
      title && `${gameName(rules)} · `,
      present.length ? `${stage} · ` : stage,
      present.map(({ name }, at) => [at > 0 && ", ", h("bdi", {}, name)]),
    ),
  );
}

export function ownTables() {
  const { tables, allTables } = state;
  const shown = tables.filter(({ title }, at) => allTables || title || at < SHOWN_AT_FIRST);
  return (
    tables.length > 0 &&
    h(
      "section",
      { class: "own-tables", key: "tables" },
      h("h2", {}, words.yourTables),
      shown.map(tableLink),
      shown.length < tables.length &&
        button(words.moreTables(tables.length - shown.length), () => update({ allTables: true }), { class: "quiet" }),
    )
  );
}
