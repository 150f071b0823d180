// What every screen inside a room has: the bar, the notices and the chat, around the lobby, table or result.

import { t } from "../../i18n/words.js";
import { inCharge, secondsLeft, send, state, update } from "../../store/state.js";
import { button, iconButton } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
/** @import {View} from "../../net/wire.js" */
import { presetName, showGuide } from "../start/games.js";
import { messageLine } from "../start/start.js";
import { tableParts } from "../table/table.js";
import { chatPanel } from "./chat.js";
import { lobbyParts } from "./lobby.js";
import { openMenu } from "./menu.js";
import { resultParts } from "./result.js";
import { admit } from "./seat-controls.js";
import { openSheet } from "./sheet.js";

/** @param {View} view */
function bar(view) {
  const unread = state.events.filter(({ type, n }) => type === "chat" && n > state.chatRead).length;
  const toggleChat = () => update({ chatOpen: !state.chatOpen, chatRead: view.last_event });
  const badge = !state.chatOpen && unread ? unread : null;
  const dealt = view.status !== "lobby";
  return h(
    "div",
    { class: "bar", key: "bar" },
    iconButton("menu", t.menu, openMenu),
    h(
      "h1",
      { tabindex: -1 },
      presetName(view.rules),
      " ",
      h("small", {}, dealt ? t.round(view.round) : t.lobby, view.watchers > 0 && ` · ${t.watching(view.watchers)}`),
    ),
    iconButton("help", t.howToPlay, () => showGuide(view.rules, view.seats.length)),
    dealt && iconButton("sheet", t.scoreSheet, openSheet),
    iconButton("chat", badge ? t.chatUnread(badge) : t.chat, toggleChat, {
      "aria-expanded": state.chatOpen,
      "data-badge": badge,
    }),
  );
}

/** @param {View} view */
function notices(view) {
  /** @param {string | number} key @param {string} text @param {(HTMLElement | false)[]} buttons */
  const notice = (key, text, ...buttons) => h("div", { class: "notice paper", key }, h("p", {}, text), buttons);
  const primary = { class: "primary" };
  const asks = (inCharge(view) ? view.asks : []).map(({ ask, name }) =>
    notice(
      ask,
      t.wantsSeat(name),
      button(t.admit, () => admit(ask, name), primary),
      button(t.decline, () => send("decline", { ask })),
    ),
  );
  const seated = view.you !== null;
  const absent = view.countdown?.kind === "stand_in" && view.seats[view.turn];
  return h(
    "div",
    { class: "notices", key: "notices" },
    h("div", { "aria-live": "polite" }, asks),
    absent &&
      notice(
        "absent",
        t.standInSoon(absent.name, secondsLeft(view)),
        seated && button(t.wait, () => send("wait")),
        inCharge(view) && button(t.botNow, () => send("stand_in", { seat: view.turn })),
      ),
    view.seats[view.you ?? -1]?.stand_in &&
      notice(
        "back",
        t.botPlaysForYou,
        button(t.back, () => send("back"), primary),
      ),
  );
}

/** @param {View} view */
export function roomScreen(view) {
  const over = view.result && !state.lingering;
  const kind = view.status === "lobby" ? "lobby" : over ? "result" : "table";
  const parts = kind === "lobby" ? lobbyParts(view) : over ? resultParts(view) : tableParts(view);
  const talk = state.chatOpen && chatPanel(view);
  return h(
    "div",
    { class: `room ${kind}${talk ? " chatting" : ""}`, key: "room", "data-step": view.step },
    bar(view),
    talk,
    notices(view),
    kind !== "table" && messageLine(),
    parts,
  );
}
