// The room's menu: one's own preferences, the host's settings, and the ways out.

import { t } from "../../i18n/words.js";
import { leave } from "../../net/session.js";
import { prefer, preferences } from "../../store/saved.js";
import { attempt, current, inCharge, send, update } from "../../store/state.js";
import { button, checkbox, languageButton } from "../../ui/controls.js";
import { choose, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { gameName } from "../start/games.js";
import { keyRows } from "../table/keys.js";
import { bigCode, linkBox, linkTo, openInvitation, qrCode } from "./invitation.js";
import { hostSettings, rename, ruleDifferences } from "./settings.js";

/** @param {string} title @param {string} question */
export const confirmed = (title, question) =>
  choose({
    title,
    body: h("p", {}, question),
    choices: [
      { label: t.cancel, value: false },
      { label: title, value: true, primary: true },
    ],
  });

async function moveSeat() {
  const reply = await send("move_seat");
  if (!reply) return;
  const link = `${linkTo(current().room)}#move=${reply.code}`;
  const body = [
    h("p", {}, t.moveHow(Math.round(reply.seconds / 60))),
    qrCode(link),
    bigCode(t.moveCode, reply.code),
    linkBox(link),
  ];
  openDialog({ title: t.moveSeat, body });
}

async function giveUpSeat() {
  if (await confirmed(t.leave, current().status === "lobby" ? t.leaveLobby : t.leaveTable)) attempt(leave);
}

function showKeys() {
  const rows = keyRows(current()).map(([key, does]) => [h("dt", {}, h("kbd", {}, key)), h("dd", {}, does)]);
  openDialog({ title: t.keyboard, body: [h("dl", { class: "keys" }, rows), preference("shortcuts")] });
}

/** @param {keyof typeof t.preferences} name */
const preference = (name) =>
  checkbox(t.preferences[name], preferences[name], (on) => {
    prefer({ [name]: on });
    update();
  });

export function openMenu() {
  const view = current();
  const seated = view.you !== null;
  /** @param {string} label @param {() => unknown} open */
  const entry = (label, open) =>
    button(label, () => {
      dialog.close();
      open();
    });
  const showRules = () =>
    openDialog({ title: gameName(view.rules), body: ruleDifferences(view) || h("p", {}, t.noHouseRules) });
  const dialog = openDialog({
    title: t.menu,
    body: [
      h(
        "div",
        { class: "menu" },
        entry(t.invite, () => openInvitation(view)),
        entry(t.houseRules, showRules),
        seated && entry(t.rename, rename),
        seated && entry(t.moveSeat, moveSeat),
        entry(t.keyboard, showKeys),
        entry(t.startPage, () => location.assign("/")),
        seated && entry(t.leave, giveUpSeat),
        languageButton(),
      ),
      h("div", {}, preference("sound"), preference("askBeforeDiscard"), preference("fourColours")),
      inCharge(view) &&
        view.status !== "lobby" && [
          h("h3", {}, t.forTheTable),
          hostSettings(view),
          h("p", { class: "muted small" }, t.tapSeat),
        ],
    ].flat(),
  });
}
