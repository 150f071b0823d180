// The start page's list of one's own tables.

import { useLayoutEffect, useState } from "preact/hooks";
import { gameName } from "../../features/house-rules/saved.js";
import { t } from "../../i18n/words.js";
import { address } from "../../net/address.js";
import { ownRooms } from "../../state/entrances.js";
import { attempt } from "../../state/state.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { faceElement } from "../../ui/faces.js";
import words from "./en.js";

/** @import {RoomSummary} from "../../net/wire.js" */

const SHOWN_AT_FIRST = 3;

/** One's turn counts most, then a table that lasts. Among equals the latest stays first. @param {RoomSummary} table */
function urgency({ your_turn, title, slow }) {
  return (your_turn ? 2 : 0) + (title || slow ? 1 : 0);
}

/** They are asked for again whenever the page comes to the front. */
export function useOwnTables() {
  const [rooms, setRooms] = useState(/** @type {RoomSummary[]} */ ([]));
  useLayoutEffect(() => {
    const find = () => attempt(async () => setRooms(await ownRooms()));
    const shown = new AbortController();
    document.addEventListener("visibilitychange", () => document.hidden || find(), { signal: shown.signal });
    // A page that Back brings out of the browser's cache has not seen the games go on.
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
    find();
    return () => shown.abort();
  }, []);
  const tables = rooms.filter(({ status, title }) => title || status !== "match_over");
  return tables.sort((one, other) => urgency(other) - urgency(one));
}

/** @param {RoomSummary} table */
function tableLink({ room, title, rules, names, faces, round, status, your_turn }) {
  const stage = status === "lobby" ? t.lobby : status === "match_over" ? words.matchOver : t.round(round);
  const present = names.map((name, at) => ({ name, face: faces[at] }));
  return h(
    "a",
    { class: "room-link paper", href: address(`r/${room}`), key: room },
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

/** @param {{tables: RoomSummary[]}} props */
export function OwnTables({ tables }) {
  const [allTables, showAll] = useState(false);
  const shown = tables.filter(({ title }, at) => allTables || title || at < SHOWN_AT_FIRST);
  return (
    tables.length > 0 &&
    h(
      "section",
      { class: "own-tables", key: "tables" },
      h("h2", {}, words.yourTables),
      shown.map(tableLink),
      shown.length < tables.length &&
        button(words.moreTables(tables.length - shown.length), () => showAll(true), { class: "quiet" }),
    )
  );
}
