// The start page's list of one's own tables.

import { useLayoutEffect, useState } from "preact/hooks";
import dailyWords from "../../features/daily/entry.en.js";
import { gameName } from "../../features/house-rules/saved.js";
import { t } from "../../i18n/words.js";
import { address } from "../../net/address.js";
import { ownRooms } from "../../state/entrances.js";
import { noteSolo } from "../../state/saved.js";
import { attempt } from "../../state/state.js";
import { presetName } from "../../table/games.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { faceElement } from "../../ui/faces.js";
import words from "./en.js";

/** @import {RoomSummary} from "../../net/wire.js" */

const SHOWN_AT_FIRST = 3;

/** Being awaited counts most, then a table that lasts. Among equals the latest stays first. @param {RoomSummary} table */
const urgency = (table) => (tagOf(table) ? 2 : 0) + (table.title || table.slow ? 1 : 0);

/** @param {RoomSummary} table */
const isSolo = ({ title, slow, together }) => !title && !slow && !together;

/** What is there to do or see. @param {RoomSummary} table */
function tagOf(table) {
  if (table.your_turn) return t.yourTurn;
  if (table.awaited) return words.awaited;
  return table.status === "match_over" && table.news && !isSolo(table) && words.resultIsIn;
}

/** They are asked for again whenever the page comes to the front. */
export function useOwnTables() {
  const [rooms, setRooms] = useState(/** @type {RoomSummary[]} */ ([]));
  useLayoutEffect(() => {
    const find = () =>
      attempt(async () => {
        const found = await ownRooms();
        noteSolo(found.filter(isSolo).map(({ room }) => room));
        setRooms(found);
      });
    const shown = new AbortController();
    document.addEventListener("visibilitychange", () => document.hidden || find(), { signal: shown.signal });
    // A page that Back brings out of the browser's cache has not seen the games go on.
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
    find();
    return () => shown.abort();
  }, []);
  const tables = rooms.filter((table) =>
    table.daily ? table.status === "playing" : table.status !== "match_over" || !isSolo(table),
  );
  return tables.sort((one, other) => urgency(other) - urgency(one));
}

/** @param {RoomSummary} table */
function tableLink(table) {
  const { room, title, rules, names, faces, round, status } = table;
  const stage =
    status === "lobby"
      ? t.lobby
      : status === "match_over"
        ? words.matchOver
        : table.daily
          ? dailyWords.title
          : t.round(round);
  const present = names.map((name, at) => ({ name: name === table.name ? t.you : name, face: faces[at] }));
  return h(
    "a",
    { class: "room-link paper", href: address(`r/${room}`), key: room },
    h(
      "span",
      { class: "faces" },
      present.slice(0, 4).map(({ face }) => faceElement(face)),
    ),
    h("b", {}, h("bdi", {}, title ?? (table.daily ? presetName(rules) : gameName(rules)))),
    tagOf(table) && h("span", { class: "tag" }, tagOf(table)),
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
