// The lobby: the invitation, the seats, the game, and the start.

import { t } from "../../i18n/words.js";
import { allSwitches } from "../../net/config.js";
import { ownName, sit, witnessed } from "../../net/session.js";
import { inCharge, send, state } from "../../store/state.js";
import { avatar, button, iconButton } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
/** @import {Seat, View} from "../../net/wire.js" */
import { lazily } from "../../ui/lazy.js";
import { gameName, gamePicker, showGuide } from "../start/games.js";
import { getIn, spread } from "../start/start.js";
import { bigCode, linkBox, linkTo, openInvitation, qrCode } from "./invitation.js";
import { openSeat } from "./seat-controls.js";
import { hostSettings, rename, ruleDifferences } from "./settings.js";
import { watcherRow } from "./watcher.js";

const MOST_SEATS = 6;

/** @param {View} view @param {Seat | null} seat @param {number} at */
function seatRow(view, seat, at) {
  const name = seat?.name ?? t.freeSeat;
  const roles = seat?.bot
    ? [t.botOfLevel(t.levels[seat.bot])]
    : [at === view.you && t.you, at === view.host && t.host, seat && !seat.connected && t.away];
  const order = [...view.seats.keys()];
  order.splice(at - 1, 2, at, at - 1);
  const open = () => openSeat(at);
  return h(
    "li",
    { key: name },
    avatar(seat, at),
    h(
      "p",
      {},
      h("bdi", { class: !seat && "muted" }, name),
      " ",
      h("small", { class: "muted" }, roles.filter(Boolean).join(" · ")),
    ),
    inCharge(view) && seat && at > 0 && iconButton("up", t.moveUp(name), () => send("arrange", { order })),
    at === view.you && iconButton("pencil", t.rename, rename),
    inCharge(view) && at !== view.you && iconButton("more", t.changeSeat(at + 1, name), open),
  );
}

/** @param {View} view */
function seatsPanel(view) {
  const count = view.seats.length;
  /** @param {"plus" | "minus"} sign @param {string} label @param {number} seats @param {boolean} possible */
  const resize = (sign, label, seats, possible) =>
    button([icon(sign), label], () => possible && send("configure", { seats }), { "aria-disabled": !possible });
  return h(
    "section",
    { class: "panel paper stack" },
    h("h2", {}, t.players),
    h(
      "ol",
      { class: "places" },
      view.seats.map((seat, at) => seatRow(view, seat, at)),
    ),
    inCharge(view) &&
      h(
        "div",
        { class: "row fill" },
        resize("minus", t.removeSeat, count - 1, count > 2 && view.seats.includes(null)),
        resize("plus", t.addSeat, count + 1, count < MOST_SEATS),
      ),
    inCharge(view) && hostSettings(view),
  );
}

/** @param {View} view */
function keyFigures(view) {
  const switches = allSwitches(view.rules);
  const tiles = Object.entries(t.keyFigures).map(
    ([name, label]) => typeof switches[name] === "number" && h("li", {}, h("b", {}, switches[name] || "–"), " ", label),
  );
  return h("ul", { class: "key-figures" }, tiles);
}

/** @param {View} view */
function gamePanel(view) {
  const edit = async () => {
    const { editRules } = await lazily(import("../../features/house-rules/editor.js"));
    const rules = await editRules({ rules: view.rules, seats: view.seats.length });
    if (rules) send("configure", { rules });
  };
  const chooseGame = gamePicker(view.rules, (rules) => send("configure", { rules }));
  const { turn_limit } = view.settings;
  return h(
    "section",
    { class: "panel paper stack game" },
    h("h2", {}, gameName(view.rules)),
    inCharge(view) && chooseGame,
    keyFigures(view),
    ruleDifferences(view),
    inCharge(view) && button(t.houseRules, edit, { key: "rules" }),
    !inCharge(view) && button([icon("help"), t.howToPlay], () => showGuide(view.rules, view.seats.length)),
    !inCharge(view) && turn_limit > 0 && h("p", {}, `${t.turnLimit}: ${t.seconds(turn_limit)}`),
  );
}

/** @param {View} view */
function startRow(view) {
  const present = view.seats.filter(Boolean).length;
  const free = view.seats.length - present;
  if (view.you === null) {
    const join = () => getIn(() => sit("join", { room: view.room, name: ownName() }));
    return free ? button(t.takeSeat, join, { class: "primary large" }) : watcherRow(view);
  }
  if (!inCharge(view)) return h("p", { role: "status" }, t.waitForStart(view.seats[view.host ?? -1]?.name ?? ""));
  const start = (/** @type {boolean} */ fill) => () => getIn(() => witnessed("start", { fill }));
  return [
    button(free ? t.startWithBots(view.seats.filter((seat) => !seat || seat.bot).length) : t.start, start(true), {
      class: "primary large",
      key: "start",
    }),
    free > 0 && present > 1 && button(t.startWithout(present), start(false)),
  ];
}

/** @param {View} view */
export function lobbyParts(view) {
  const link = linkTo(view.room);
  const invitation = h(
    "section",
    { class: "panel paper stack invitation" },
    h("h2", { tabindex: -1, "data-headline": true }, t.invite),
    inCharge(view) && qrCode(link),
    bigCode(t.roomCode, view.room),
    linkBox(
      link,
      button(t.qrCode, () => openInvitation(view)),
    ),
  );
  const panels = inCharge(view)
    ? [invitation, seatsPanel(view), gamePanel(view)]
    : [seatsPanel(view), gamePanel(view), invitation];
  return [
    h("div", { class: "panels", key: "lobby" }, spread(), panels),
    h("div", { class: "footing row", key: "start", "aria-busy": state.busy }, startRow(view)),
  ];
}
