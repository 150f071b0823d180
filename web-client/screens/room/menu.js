// The room's menu: rows for the table and for oneself, as far as they apply, and the ways out.

import { lookChoices, lookTitle } from "../../features/appearance/appearance.js";
import { gameName, hasHouseRules } from "../../features/house-rules/saved.js";
import invitationWords from "../../features/invitation/en.js";
import { openPersonalLink } from "../../features/invitation/invitation.js";
import { openInvitation } from "../../features/invitation/invite.js";
import { pushControl } from "../../features/push/control.js";
import { downloadRecord, openReplay } from "../../features/replay/entry.js";
import { openStandings, standingsLabel } from "../../features/standings/entry.js";
import { t } from "../../i18n/words.js";
import { address } from "../../net/address.js";
import { leave } from "../../state/entrances.js";
import { entriesOf, openLiveDialog } from "../../state/live-dialog.js";
import { members, myself } from "../../state/people.js";
import { prefer, preferences } from "../../state/saved.js";
import { attempt, inCharge, update } from "../../state/state.js";
import { gameOf } from "../../table/games.js";
import { keyRows } from "../../table/keys.js";
import { checkbox, confirmed, iconButton } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { avatar } from "../../ui/faces.js";
import { icon } from "../../ui/icons.js";
import { CARDS, currentLook } from "../../ui/look.js";
import { languageButton } from "../controls.js";
import words from "./en.js";
import { ruleDifferences } from "./lobby/game-panel.js";
import { openPeople } from "./people/people.js";
import { openPerson } from "./people/seat-controls.js";
import settingsWords from "./settings.en.js";
import { keptFor, openSettings, setPace, settingsNotes } from "./settings.js";

/** @import {Pace, View} from "../../net/wire.js" */

/** @param {View} view */
async function giveUpSeat({ status, title, daily }) {
  const question =
    status === "lobby" ? words.leaveLobby : daily && status === "playing" ? words.leaveDaily : words.leaveTable;
  if (await confirmed(words.leave, title ? `${question} ${words.stayMember}` : question)) attempt(() => leave("leave"));
}

/** @param {keyof typeof words.preferences} name @param {boolean} on */
function setPreference(name, on) {
  prefer({ [name]: on });
  update();
}

/** @param {keyof typeof words.preferences} name */
const preference = (name) => checkbox(words.preferences[name], preferences[name], (on) => setPreference(name, on));

/** @param {View} view */
function showKeys(view) {
  const rows = keyRows(view).map(([key, does]) => [h("dt", {}, h("kbd", {}, key)), h("dd", {}, does)]);
  openDialog({ title: words.keyboard, body: [h("dl", { class: "keys" }, rows), preference("shortcuts")] });
}

/** @param {View} view */
const showRules = (view) =>
  openDialog({
    title: gameName(view.rules),
    body: [ruleDifferences(view) || h("p", {}, words.noHouseRules), settingsNotes(view)],
  });

/** @param {View} view */
function showLooks(view) {
  const suits = currentLook() === CARDS && preference("fourColours");
  const discards = !gameOf(view).felt.stockAlone?.(view) && preference("askBeforeDiscard");
  openDialog({ title: lookTitle(), body: [lookChoices(), h("div", {}, suits, discards)] });
}

/** Playing against bots at a table that is not meant to last. @param {View} view */
const isSolo = (view) => view.status !== "lobby" && !view.title && members(view).length < 2;

/** @param {View} view */
function paceRow({ settings }) {
  const onchange = (/** @type {{currentTarget: HTMLSelectElement}} */ event) =>
    setPace(/** @type {Pace} */ (event.currentTarget.value));
  const paces = Object.entries(t.paces).map(([value, name]) => h("option", { value }, name));
  const select = h("select", { "aria-label": t.pace, value: settings.pace, onchange }, paces);
  return h("label", { key: "pace" }, icon("bot"), t.pace, select);
}

function soundRow() {
  const onchange = () => setPreference("sound", !preferences.sound);
  const toggle = h("input", { type: "checkbox", role: "switch", checked: preferences.sound, onchange });
  return h("label", { key: "sound" }, icon("sound"), words.preferences.sound, toggle);
}

/** @param {View} view @param {() => void} close */
function tableRows(view, close) {
  const entry = entriesOf(close);
  const download = () => {
    close();
    downloadRecord();
  };
  const solo = isSolo(view);
  const pace = solo && inCharge(view) && paceRow(view);
  const replay =
    view.status !== "lobby" &&
    (view.round > 1 || !!view.result) &&
    h(
      "div",
      { class: "split", key: "replay" },
      entry(words.replay, () => openReplay(), icon("play")),
      iconButton("download", words.downloadRecord, download),
    );
  if (view.daily) return [pace, replay];
  const company = !solo || view.others.length > 0 || view.removed.length > 0;
  const history = !solo || view.match > 1 || view.status === "match_over";
  const unusual = hasHouseRules(view.rules) || settingsNotes(view).length > 0;
  return [
    pace,
    entry(invitationWords.invite, () => openInvitation(view), icon("invite")),
    company && entry(words.people, openPeople, icon("people")),
    history && entry(standingsLabel(), openStandings, icon("trophy")),
    replay,
    unusual && entry(t.houseRules, () => showRules(view), icon("sheet")),
    inCharge(view) && entry(settingsWords.tableSettings, openSettings, icon("sliders")),
  ];
}

/** @param {View} view @param {() => void} close @param {boolean} hasKeys */
function ownRows(view, close, hasKeys) {
  const entry = entriesOf(close);
  const me = myself(view);
  return [
    me?.member && [
      entry(words.nameAndFace, () => openPerson(view.me), avatar(me)),
      entry(invitationWords.personalLink, () => openPersonalLink(view), icon("link")),
    ],
    pushControl(view, icon("bell")),
    entry(lookTitle(), () => showLooks(view), icon("cards")),
    hasKeys && entry(words.keyboard, () => showKeys(view), icon("keyboard")),
    soundRow(),
  ];
}

export function openMenu() {
  // No browser tells of a keyboard. One is likely beside a mouse, and certain if it opened this menu.
  const hasKeys = matchMedia("(any-pointer: fine)").matches || !!document.querySelector("button:focus-visible");
  openLiveDialog(words.menu, (view, close) => {
    const entry = entriesOf(close);
    return [
      h("div", { class: "menu-rows" }, tableRows(view, close)),
      h("div", { class: "menu-rows" }, ownRows(view, close, hasKeys)),
      h(
        "div",
        { class: "row links menu-foot" },
        entry(t.startPage, () => location.assign(address())),
        languageButton(),
        view.you !== null && entry(words.leave, () => giveUpSeat(view)),
      ),
      !isSolo(view) && h("p", { class: "muted" }, keptFor(view)),
    ];
  });
}
