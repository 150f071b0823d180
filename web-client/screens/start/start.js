// The start page: one's own tables, the games, and the ways to play one: against bots, with friends, or by a code.

import { isRulesLink, receiveRules, seatsFor } from "../../features/house-rules/link.js";
import { soloStandings } from "../../features/standings/entry.js";
import { folderOf, presets } from "../../games/tiles.js";
import { t } from "../../i18n/words.js";
import { config } from "../../net/config.js";
import { approach, getIn, join, ownName, showDoor, sit } from "../../net/entrances.js";
import { pathOf, readEntry } from "../../net/entry.js";
import { absentNamesake } from "../../store/people.js";
import { prefer, preferences } from "../../store/saved.js";
import { state, update } from "../../store/state.js";
import { classes } from "../../ui/classes.js";
import { askText, button, field, form, languageButton, messageLine, nameField, picker } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { lazily } from "../../ui/lazy.js";
import { cardFan, gameLine, gameName, gameTiles, seatsOf, showGuide } from "./games.js";
import { findTables, ownTables } from "./tables.js";
import { words } from "./words.js";

export function openStart() {
  update({ screen: "start" });
  findTables();
  takeRules(location.hash);
  // A page that Back brings out of the browser's cache has not seen the games go on.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  document.addEventListener("visibilitychange", () => document.hidden || state.screen !== "start" || findTables());
}

/** @param {string} link */
async function takeRules(link) {
  const received = await receiveRules(link);
  if (received) update("refusal" in received ? { message: received.refusal } : { linked: received.rules });
}

function chosenGame() {
  const rules = state.linked ?? preferences.game;
  return rules && folderOf(rules) ? rules : presets()[0];
}

/** @param {boolean} deal against bots, at once */
const create = (deal) =>
  getIn(async () => {
    const password = config.password
      ? await askText(words.passwordNeeded, words.password, { type: "password" })
      : undefined;
    if (password === null) return;
    const rules = chosenGame();
    const seats = await seatsFor(rules, seatsOf(rules).usual);
    prefer({ game: rules });
    await sit("create", { name: ownName(), rules, seats, bots: preferences.bots, password }, deal);
  });

/** Follows any of our links and codes. @param {string} text */
async function follow(text) {
  if (isRulesLink(text)) return takeRules(text);
  const entry = readEntry(text);
  entry.room ||= readEntry((await askText(words.whichRoom, t.roomCode, CODE_INPUT)) ?? "").room;
  if (!entry.room) return;
  if (entry.personal || entry.oneTime) return location.assign(pathOf(entry));
  const view = await approach(entry.room);
  if (!view) return;
  if (absentNamesake(view, ownName())) showDoor();
  else await join().catch(showDoor);
}

export const CODE_INPUT = { autocomplete: "off", autocapitalize: "characters", spellcheck: "false" };

/** Enter in the name field does what the page was filled in for. @param {KeyboardEvent} event */
function onNameKey({ key, target, isComposing }) {
  if (key !== "Enter" || isComposing || !(target instanceof HTMLInputElement)) return;
  const code = /** @type {HTMLInputElement} */ (document.getElementById("code")).value.trim();
  if (code) getIn(() => follow(code));
  else create(false);
}

function openRecord() {
  const onchange = async () => {
    const file = chooser.files?.[0];
    if (file) (await lazily(import("../../features/replay/replay.js"))).openRecordFile(file);
  };
  const chooser = h("input", { type: "file", accept: ".json,application/json", onchange });
  chooser.click();
}

/** @param {string} title @param {string} tagline */
export const hero = (title, tagline) =>
  h(
    "div",
    { class: "hero" },
    cardFan(["TH", "JS", "QD", "KC", "JK"]),
    h("h1", { tabindex: -1 }, h("bdi", {}, title)),
    h("p", {}, tagline),
  );

function waysToPlay() {
  const large = { class: "primary large" };
  return h(
    "div",
    { class: "ways", key: "ways" },
    h(
      "section",
      { class: "panel paper" },
      h("h2", {}, words.againstBots),
      picker(t.bots, t.levels, preferences.bots, (bots) => prefer({ bots })),
      button(words.playNow, () => create(true), large),
    ),
    h(
      "section",
      { class: "panel paper", onkeydown: onNameKey },
      h("h2", {}, words.withFriends),
      nameField(t.yourName),
      button(words.createRoom, () => create(false), large),
    ),
  );
}

export function startScreen() {
  const game = chosenGame();
  const code = field(words.codeOrLink, h("input", { id: "code", required: true, ...CODE_INPUT }));
  const tiles = gameTiles(game, (rules) => {
    prefer({ game: rules });
    update({ linked: null });
  });
  return h(
    "div",
    { class: classes("start front", { returning: state.tables.length > 0 }), key: "start", "aria-busy": state.busy },
    messageLine(),
    languageButton(),
    h("div", { class: "lead", key: "lead" }, hero(t.title, words.tagline), ownTables()),
    h(
      "p",
      { class: "linked", role: "status", key: "linked" },
      state.linked && words.linkedRules(gameName(state.linked)),
    ),
    tiles,
    h("p", { class: "chosen-line", key: "line" }, gameLine(game)),
    waysToPlay(),
    form("row pair by-code", (text) => getIn(() => follow(text)), code, h("button", {}, words.join)),
    h(
      "div",
      { class: "row links", key: "links" },
      button(t.howToPlay, () => showGuide(game, seatsOf(game).usual), { class: "quiet" }),
      soloStandings(),
      button(words.openRecord, openRecord, { class: "quiet" }),
    ),
  );
}
