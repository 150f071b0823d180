// The lobby's table, filling up: the seats in turn order with one's own at the bottom, and the invitation in the middle.

import { bigCode, linkTo, qrCode } from "../../../features/invitation/invitation.js";
import { t } from "../../../i18n/words.js";
import { isPrivate } from "../../../net/address.js";
import { seatsOf } from "../../../net/config.js";
import { everyone } from "../../../state/people.js";
import { inCharge, send } from "../../../state/state.js";
import { bubble } from "../../../table/bubbles.js";
import { button, iconButton } from "../../../ui/controls.js";
import { classes, h } from "../../../ui/dom.js";
import { faceElement } from "../../../ui/faces.js";
import { icon } from "../../../ui/icons.js";
import peopleWords from "../people/en.js";
import { openSeat, roles } from "../people/seat-controls.js";
import words from "./en.js";

/** @import {View} from "../../../net/wire.js" */

/** Where others can scan the screen. A phone has the QR code behind a button. */
const LARGE_SCREEN = "(min-width: 700px) and (min-height: 600px)";

/** @param {View} view @param {number} at */
function place(view, at) {
  const who = everyone(view).find(({ seat }) => seat === at);
  const angle = (2 * Math.PI * (at - (view.you ?? 0))) / view.seats.length;
  const content = [
    who ? faceElement(who.face) : h("span", { class: "avatar empty" }, inCharge(view) && icon("plus")),
    h("bdi", {}, who?.name ?? peopleWords.freeSeat),
    " ",
    h("small", {}, who && roles(view, who).join(" · ")),
  ];
  const chair =
    who || inCharge(view)
      ? button(content, () => openSeat(at), { class: "chair" })
      : h("span", { class: "chair" }, content);
  const position = { "--x": -Math.sin(angle).toFixed(3), "--y": Math.cos(angle).toFixed(3) };
  return h(
    "li",
    {
      key: who?.person ?? `free ${at}`,
      class: classes("", { free: !who, absent: who && !who.connected, mine: at === view.you }),
      ...position,
    },
    chair,
    who && bubble(at),
  );
}

/** @param {View} view */
function seatCount(view) {
  const { fewest, most } = seatsOf(view.rules);
  const count = view.seats.length;
  /** @param {"plus" | "minus"} sign @param {string} label @param {number} seats @param {boolean} possible */
  const resize = (sign, label, seats, possible) =>
    iconButton(sign, label, () => possible && send("configure", { seats }), {
      class: "round",
      "aria-disabled": !possible,
    });
  return (
    fewest < most &&
    h(
      "div",
      { class: "seat-count row" },
      resize("minus", words.removeSeat, count - 1, count > fewest && view.seats.some((seat) => !seat || seat.bot)),
      h("span", {}, words.seats(count)),
      resize("plus", words.addSeat, count + 1, count < most),
    )
  );
}

/** @param {View} view */
export const lobbyTable = (view) =>
  h(
    "div",
    { class: "gathering", key: "gathering" },
    h(
      "div",
      { class: "baize" },
      h(
        "div",
        { class: "middle" },
        matchMedia(LARGE_SCREEN).matches && !isPrivate() && qrCode(linkTo(view.room)),
        bigCode(t.roomCode, view.room),
      ),
      h(
        "ol",
        { class: "places", "aria-label": t.players },
        view.seats.map((_, at) => place(view, at)),
      ),
    ),
    inCharge(view) && seatCount(view),
  );
