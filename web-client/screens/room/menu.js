// The room's menu: one's own links and preferences, the table's people and settings, and the ways out.

import { lookChoices, lookTitle } from "../../features/appearance/appearance.js";
import { gameName } from "../../features/house-rules/saved.js";
import invitationWords from "../../features/invitation/en.js";
import { openMove, openPersonalLink } from "../../features/invitation/invitation.js";
import { openInvitation } from "../../features/invitation/invite.js";
import { pushControl } from "../../features/push/control.js";
import { openStandings, standingsLabel } from "../../features/standings/entry.js";
import { t } from "../../i18n/words.js";
import { address } from "../../net/address.js";
import { leave } from "../../state/entrances.js";
import { entriesOf, openLiveDialog } from "../../state/live-dialog.js";
import { myself } from "../../state/people.js";
import { prefer, preferences } from "../../state/saved.js";
import { attempt, inCharge, update } from "../../state/state.js";
import { keyRows } from "../../table/keys.js";
import { checkbox, confirmed } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { languageButton } from "../controls.js";
import words from "./en.js";
import { ruleDifferences } from "./lobby/game-panel.js";
import { openPeople } from "./people/people.js";
import { openPerson } from "./people/seat-controls.js";
import { downloadRecord, openReplay } from "./records.js";
import settingsWords from "./settings.en.js";
import { keptFor, openSettings, settingsNotes } from "./settings.js";

/** @import {View} from "../../net/wire.js" */

/** @param {View} view */
async function giveUpSeat({ status, title }) {
  const question = status === "lobby" ? words.leaveLobby : words.leaveTable;
  if (await confirmed(words.leave, title ? `${question} ${words.stayMember}` : question)) attempt(() => leave("leave"));
}

/** @param {keyof typeof words.preferences} name */
const preference = (name) =>
  checkbox(words.preferences[name], preferences[name], (on) => {
    prefer({ [name]: on });
    update();
  });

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

export const openMenu = () =>
  openLiveDialog(words.menu, (view, close) => {
    const member = !!myself(view)?.member;
    const played = view.status !== "lobby" && (view.round > 1 || !!view.result);
    const entry = entriesOf(close);
    return [
      h(
        "div",
        { class: "menu" },
        !view.daily && entry(invitationWords.invite, () => openInvitation(view)),
        !view.daily && entry(words.people, openPeople),
        !view.daily && entry(standingsLabel(), openStandings),
        !view.daily && entry(t.houseRules, () => showRules(view)),
        !view.daily && inCharge(view) && entry(settingsWords.tableSettings, openSettings),
        played && [entry(words.replay, () => openReplay()), entry(words.downloadRecord, downloadRecord)],
      ),
      h("h3", {}, words.forYou),
      h(
        "div",
        { class: "menu" },
        member && [
          entry(words.nameAndFace, () => openPerson(view.me)),
          entry(invitationWords.personalLink, () => openPersonalLink(view)),
          entry(invitationWords.moveSeat, () => openMove(view)),
        ],
        pushControl(view),
        entry(lookTitle(), () => openDialog({ title: lookTitle(), body: lookChoices() })),
        entry(words.keyboard, () => showKeys(view)),
        languageButton(),
      ),
      h("div", {}, preference("sound"), preference("askBeforeDiscard"), preference("fourColours")),
      h(
        "div",
        { class: "menu" },
        entry(t.startPage, () => location.assign(address())),
        view.you !== null && entry(words.leave, () => giveUpSeat(view)),
      ),
      h("p", { class: "muted small" }, keptFor(view)),
    ];
  });
