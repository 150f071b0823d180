// The start page: play at once, create or join a room, or return to one.

import { t } from "../../i18n/words.js";
import { config } from "../../net/config.js";
import { joinTyped, ownName, sit } from "../../net/session.js";
import { prefer, preferences, savedSeats } from "../../store/saved.js";
import { attempt, send, state, update } from "../../store/state.js";
import { cardElement } from "../../ui/cards.js";
import { askText, button, field, form, languageButton, nameField, picker } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
/** @import {RoomSummary} from "../../net/wire.js" */
import { lazily } from "../../ui/lazy.js";
import { gameName, gamePicker, linked, showGuide } from "./games.js";

const SEATS = 4;
let game = linked?.rules ?? preferences.game;
/** @type {RoomSummary[] | undefined} */
let unfinished;

/** One way in at a time. @param {() => Promise<unknown>} work */
export async function getIn(work) {
  if (state.busy) return;
  update({ busy: true, message: "" });
  await attempt(work);
  update({ busy: false });
}

/** @param {boolean} deal */
const create = (deal) =>
  getIn(async () => {
    const password = config.password ? await askText(t.passwordNeeded, t.password, { type: "password" }) : undefined;
    if (password === null) return;
    prefer({ game });
    await sit("create", { name: ownName(), rules: game, seats: SEATS, bots: preferences.bots, password }, deal);
  });

async function findRooms() {
  unfinished = [];
  const seats = savedSeats().map(({ room, token }) => ({ room, token }));
  /** @type {RoomSummary[]} */
  const rooms = seats.length ? ((await send("rooms", { seats }))?.rooms ?? []) : [];
  unfinished = rooms.filter((room) => room.status !== "match_over");
  if (unfinished.length) update();
}

/** @param {RoomSummary} summary */
const roomLink = ({ room, rules, names, round, status, your_turn }) =>
  h(
    "a",
    { class: "room-link", href: `/r/${room}` },
    h("b", {}, gameName(rules), " · ", status === "lobby" ? t.lobby : t.round(round)),
    your_turn && h("span", { class: "tag" }, t.yourTurn),
    h("span", { class: "muted" }, names.filter(Boolean).join(", ")),
  );

function openRecord() {
  const onchange = async () => {
    const file = chooser.files?.[0];
    if (file) (await lazily(import("../../features/replay/replay.js"))).openRecordFile(file);
  };
  const chooser = h("input", { type: "file", accept: ".json,application/json", onchange });
  chooser.click();
}

export function spread() {
  const cards = ["TH", "JS", "QD", "KC", "JK"].map((card) => cardElement(card));
  return h("div", { class: "spread", "aria-hidden": true }, cards);
}

/** @param {string} tagline */
export const hero = (tagline) =>
  h("div", { class: "hero" }, spread(), h("h1", { tabindex: -1 }, t.title), h("p", {}, tagline));

export const messageLine = () => h("p", { class: "message", role: "alert", key: "message" }, state.message);

export function startScreen() {
  if (!unfinished) findRooms();
  const code = h("input", { required: true, autocomplete: "off", autocapitalize: "characters", spellcheck: "false" });
  const chooseGame = gamePicker(game, (rules) => {
    game = rules;
    prefer({ game });
  });
  return h(
    "div",
    { class: "start", key: "start", "aria-busy": state.busy },
    messageLine(),
    languageButton(),
    hero(t.tagline),
    h(
      "div",
      { class: "stack" },
      h(
        "section",
        { class: "panel paper stack", key: "now" },
        linked && h("p", {}, t.linkedRules(linked.name || gameName(linked.rules))),
        button(t.playNow, () => create(true), { class: "primary large" }),
        h(
          "div",
          { class: "row" },
          chooseGame,
          picker(t.bots, t.levels, preferences.bots, (bots) => prefer({ bots })),
        ),
      ),
      unfinished?.[0] &&
        h("section", { class: "panel paper stack", key: "rooms" }, h("h2", {}, t.yourRooms), unfinished.map(roomLink)),
      h(
        "section",
        { class: "panel paper stack", key: "friends" },
        h("h2", {}, t.withFriends),
        form("row pair", () => create(false), nameField(), h("button", {}, t.createRoom)),
        form("row pair", (text) => getIn(() => joinTyped(text)), field(t.codeOrLink, code), h("button", {}, t.join)),
      ),
      h(
        "div",
        { class: "row links" },
        button(t.howToPlay, () => showGuide(game, SEATS), { class: "quiet" }),
        button(t.openRecord, openRecord, { class: "quiet" }),
      ),
    ),
  );
}
