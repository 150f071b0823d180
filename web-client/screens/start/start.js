// The start page: one's own tables, the games, and the ways to play one: against bots, with friends, or by a code.

import { useLayoutEffect, useState } from "preact/hooks";
import { DailyEntry } from "../../features/daily/entry.js";
import { witnessed } from "../../features/fair/witness.js";
import { isRulesLink, receiveRules, seatsFor } from "../../features/house-rules/link.js";
import { gameName } from "../../features/house-rules/saved.js";
import { soloStandings } from "../../features/standings/entry.js";
import { t } from "../../i18n/words.js";
import { config, folderOf, presets, seatsOf } from "../../net/config.js";
import { addressOf, readEntry } from "../../net/entry.js";
import { approach, getIn, join, ownName, showDoor, sit } from "../../state/entrances.js";
import { lazily } from "../../state/lazy.js";
import { absentNamesake } from "../../state/people.js";
import { prefer, preferences } from "../../state/saved.js";
import { current, state, until, update } from "../../state/state.js";
import { askText, button, field, form } from "../../ui/controls.js";
import { classes, drawn, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { CODE_INPUT, languageButton, messageLine, nameField } from "../controls.js";
import { fetchRest } from "../on-demand.js";
import words from "./en.js";
import { gameLine, gameTiles, showGuide } from "./games.js";
import { hero } from "./hero.js";
import { soloButton, soloTable } from "./solo.js";
import { OwnTables, useOwnTables } from "./tables.js";

/** @import {Rules} from "../../net/wire.js" */

async function dealAtOnce() {
  await witnessed("start");
  await until(() => current().status !== "lobby");
}

/** @param {(password?: string) => Promise<unknown>} work that makes a room */
const withPassword = (work) =>
  getIn(async () => {
    const password = config.password
      ? await askText(words.passwordNeeded, words.password, { type: "password" })
      : undefined;
    if (password !== null) await work(password);
  });

/** @param {Rules} rules */
const playDaily = (rules) =>
  withPassword((password) =>
    sit("create", { name: ownName(), rules, daily: true, pace: preferences.pace, password }, dealAtOnce),
  );

/** @param {Rules} rules @param {typeof dealAtOnce} [deal] against bots */
const create = (rules, deal) =>
  withPassword(async (password) => {
    if (!deal) fetchRest();
    const table = deal ? soloTable(rules) : { seats: seatsOf(rules).usual, bots: preferences.bots ?? undefined };
    const seats = await seatsFor(rules, table.seats);
    prefer({ game: rules });
    await sit("create", { name: ownName(), rules, ...table, seats, password }, deal);
  });

/** Follows a link or a code into a room. @param {string} text */
async function follow(text) {
  const entry = readEntry(text);
  entry.room ||= readEntry((await askText(words.whichRoom, t.roomCode, CODE_INPUT)) ?? "").room;
  if (!entry.room) return;
  if (entry.oneTime) return sit("claim", { room: entry.room, code: entry.oneTime });
  if (entry.personal) return location.assign(addressOf(entry));
  const view = await approach(entry.room);
  if (!view) return;
  if (absentNamesake(view, ownName())) showDoor();
  else await join().catch(showDoor);
}

function openRecord() {
  const onchange = async () => {
    const file = chooser.files?.[0];
    if (file) (await lazily(import("../../features/replay/replay.js"))).openRecordFile(file);
  };
  const props = { type: "file", accept: ".json,application/json", onchange };
  const chooser = /** @type {HTMLInputElement} */ (drawn(h("input", props)));
  chooser.click();
}

/** @param {Rules} game @param {(rules: Rules) => void} chooseGame @param {(event: KeyboardEvent) => void} onNameKey */
function waysToPlay(game, chooseGame, onNameKey) {
  const large = { class: "primary large" };
  return h(
    "div",
    { class: "ways", key: "ways" },
    h(
      "section",
      { class: "panel paper" },
      h("h2", {}, words.againstBots),
      soloButton(game, chooseGame),
      button(words.playNow, () => create(game, dealAtOnce), large),
    ),
    h(
      "section",
      { class: "panel paper", onkeydown: onNameKey },
      h("h2", {}, words.withFriends),
      nameField(t.yourName),
      button(words.createRoom, () => create(game), large),
    ),
  );
}

export function Start() {
  const tables = useOwnTables();
  const [linked, setLinked] = useState(/** @type {Rules | null} */ (null));
  const wished = linked ?? preferences.game;
  const game = wished && folderOf(wished) ? wished : presets()[0];

  /** @param {string} link */
  async function takeRules(link) {
    const received = await receiveRules(link);
    if (received && "refusal" in received) update({ message: received.refusal });
    else if (received) setLinked(received.rules);
  }
  useLayoutEffect(() => void takeRules(location.hash), []);
  const enter = (/** @type {string} */ text) => getIn(() => (isRulesLink(text) ? takeRules(text) : follow(text)));

  /** Enter in the name field does what the page was filled in for. @param {KeyboardEvent} event */
  function onNameKey({ key, target, isComposing }) {
    if (key !== "Enter" || isComposing || !(target instanceof HTMLInputElement)) return;
    const code = /** @type {HTMLInputElement} */ (document.getElementById("code")).value.trim();
    if (code) enter(code);
    else create(game);
  }

  const code = field(words.codeOrLink, h("input", { id: "code", required: true, ...CODE_INPUT }));
  /** @param {Rules} rules */
  function chooseGame(rules) {
    prefer({ game: rules });
    setLinked(null);
    update();
  }
  async function askWhichGame() {
    const found = await (await lazily(import("./finder.js"))).findGame();
    if (!found) return;
    chooseGame(found);
    queueMicrotask(() => /** @type {HTMLElement} */ (document.querySelector(".game-tile input:checked"))?.focus());
  }
  return h(
    "div",
    { class: classes("start front", { returning: tables.length > 0 }), key: "start", "aria-busy": state.busy },
    messageLine(),
    languageButton(),
    h(
      "div",
      { class: "lead", key: "lead" },
      hero(t.title, words.tagline),
      h(DailyEntry, { preset: game.preset, play: playDaily }),
      h(OwnTables, { tables }),
    ),
    h("p", { class: "linked", role: "status" }, linked && words.linkedRules(gameName(linked))),
    h(
      "div",
      { class: "game-choice", key: "games" },
      button([icon("help"), words.whichGame], askWhichGame, { class: "quiet" }),
      gameTiles(game, chooseGame),
    ),
    h("p", { class: "chosen-line", key: "line" }, gameLine(game)),
    waysToPlay(game, chooseGame, onNameKey),
    form("row pair by-code", enter, code, h("button", {}, words.join)),
    h(
      "div",
      { class: "row links", key: "links" },
      button(t.howToPlay, () => showGuide(game, seatsOf(game).usual), { class: "quiet" }),
      soloStandings(),
      button(words.openRecord, openRecord, { class: "quiet" }),
    ),
  );
}
