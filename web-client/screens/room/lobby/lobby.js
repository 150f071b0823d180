// The lobby: the table filling up, the invitation, the game, and the start.

import { witnessed } from "../../../features/fair/witness.js";
import invitationWords from "../../../features/invitation/en.js";
import { openPersonalLink } from "../../../features/invitation/invitation.js";
import { shortInvitation } from "../../../features/invitation/invite.js";
import { pushControl } from "../../../features/push/control.js";
import { openStandings, standingsLabel } from "../../../features/standings/entry.js";
import { listed, named } from "../../../i18n/words.js";
import { getIn } from "../../../state/entrances.js";
import { everyone, isHost, myself } from "../../../state/people.js";
import { inCharge, state } from "../../../state/state.js";
import { narrate } from "../../../table/narration.js";
import { button } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { icon } from "../../../ui/icons.js";
import roomWords from "../en.js";
import { openPeople, peopleList } from "../people/people.js";
import settingsWords from "../settings.en.js";
import { keptFor, nameTable, openSettings } from "../settings.js";
import { watcherRow, whoStarts } from "../watcher.js";
import words from "./en.js";
import { gamePanel, keepsSeat } from "./game-panel.js";
import { lobbyTable } from "./lobby-table.js";

/** @import {View} from "../../../net/wire.js" */

/** The greeting, and the latest news: the lobby has no log. @param {View} view */
function welcome(view) {
  const me = myself(view);
  const news = state.events.findLast(
    (event) =>
      event.type === "dealt" || (event.type === "notice" && !["shared_controls", "rematch"].includes(event.what)),
  );
  const told =
    news?.type === "notice" && !(news.what === "joined" && news.person === view.me) && narrate([news], view)[0]?.said;
  return h(
    "div",
    { class: "welcome", key: "welcome" },
    h("h2", { tabindex: -1, "data-headline": true }, me?.member ? words.hello(named(me.name)) : words.scanToJoin),
    h("p", { class: "muted" }, told),
  );
}

/** @param {View} view */
const invitation = (view) =>
  h(
    "section",
    { class: "panel paper stack invitation", key: "invitation" },
    h("h2", {}, invitationWords.invite),
    shortInvitation(view),
  );

/** @param {View} view */
function tablePanel(view) {
  const unseated = everyone(view).filter(({ seat, member }) => member && seat === null);
  return h(
    "section",
    { class: "panel paper stack ours", key: "ours" },
    h("h2", {}, h("bdi", {}, view.title ?? settingsWords.thisTable)),
    unseated.length > 0 && peopleList(view, unseated),
    myself(view)?.member && h("p", { class: "muted small" }, keptFor(view)),
    h(
      "div",
      { class: "menu-rows" },
      isHost(view) && !view.title && button([icon("tag"), settingsWords.nameTable], nameTable, { key: "title" }),
      view.match > 0 && button([icon("trophy"), standingsLabel()], openStandings, { key: "standings" }),
      button([icon("people"), roomWords.people], openPeople, { key: "people" }),
      inCharge(view) && button([icon("sliders"), settingsWords.tableSettings], openSettings, { key: "settings" }),
      view.title &&
        myself(view)?.member &&
        button([icon("link"), invitationWords.personalLink], () => openPersonalLink(view), { key: "link" }),
      pushControl(view, icon("bell")),
    ),
  );
}

/** @param {View} view */
function startRow(view) {
  if (!inCharge(view)) {
    return view.you === null
      ? watcherRow(view)
      : h("p", { role: "status", "aria-live": view.in_charge.length ? null : "off" }, whoStarts(view));
  }
  const seated = view.seats.flatMap((seat) => seat ?? []);
  const leftOut = seated.filter((seat) => !keepsSeat(view, seat));
  const playing = seated.length - leftOut.length;
  const free = view.seats.length - playing;
  const [fillUp, leaveFree] = seated.some(({ bot }) => bot)
    ? [words.startWithMoreBots(free), words.startWithoutMoreBots]
    : [words.startWithBots(free), words.startWithoutBots];
  const start = (/** @type {boolean} */ fill) => () => getIn(() => witnessed("start", { fill }));
  return [
    leftOut.length > 0 && h("p", { class: "small", key: "away" }, words.leftOut(listed(leftOut), leftOut.length)),
    button(free ? fillUp : words.start, start(true), { class: "primary large", key: "start" }),
    free > 0 && playing > 1 && button(leaveFree, start(false)),
    view.you === null && watcherRow(view),
  ];
}

/** @param {{view: View}} props */
export function Lobby({ view }) {
  const panels = inCharge(view) ? [invitation(view), gamePanel(view)] : [gamePanel(view), invitation(view)];
  return [
    h(
      "div",
      { class: `lobby-page${myself(view)?.member ? "" : " spectating"}`, key: "lobby" },
      h("div", { class: "lobby-main" }, welcome(view), lobbyTable(view)),
      h("div", { class: "panels" }, panels, tablePanel(view)),
    ),
    h("div", { class: "footing row", key: "start", "aria-busy": state.busy }, startRow(view)),
  ];
}
