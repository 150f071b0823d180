// What every screen inside a room has: the bar, the notices and the chat, around the lobby, table or result.

import { t } from "../../i18n/words.js";
/** @import {View} from "../../net/wire.js" */
import { state, update } from "../../store/state.js";
import { catchBack } from "../../ui/back.js";
import { classes } from "../../ui/classes.js";
import { iconButton, messageLine } from "../../ui/controls.js";
import { h, memo } from "../../ui/dom.js";
import { presetName, showGuide } from "../start/games.js";
import { tableParts } from "../table/table.js";
import { chatPanel } from "./chat.js";
import { lobbyParts } from "./lobby/lobby.js";
import { openMenu } from "./menu.js";
import { notices } from "./notices.js";
import { resultParts } from "./result/result.js";
import { openSheet } from "./result/sheet.js";
import { words } from "./words.js";

/** @param {View} view */
function bar(view) {
  const unread = state.events.filter(
    ({ type, n, person }) => type === "chat" && n > state.chatRead && person !== view.me,
  ).length;
  const toggleChat = () => {
    if (!state.chatOpen) catchBack();
    update({ chatOpen: !state.chatOpen, chatRead: view.last_event });
  };
  const badge = !state.chatOpen && unread ? unread : null;
  const dealt = view.status !== "lobby";
  const game = presetName(view.rules);
  const about = [
    view.title && game,
    dealt ? t.round(view.round) : t.lobby,
    view.watchers > 0 && words.watching(view.watchers),
  ];
  return h(
    "div",
    { class: "bar", key: "bar" },
    iconButton("menu", words.menu, openMenu),
    h("h1", { tabindex: -1 }, h("bdi", {}, view.title ?? game), " ", h("small", {}, about.filter(Boolean).join(" · "))),
    iconButton("help", t.howToPlay, () => showGuide(view.rules, view.seats.length)),
    dealt && iconButton("sheet", words.scoreSheet, openSheet),
    iconButton("chat", badge ? words.chatUnread(badge) : words.chat, toggleChat, {
      "aria-expanded": state.chatOpen,
      "data-badge": badge,
    }),
  );
}

/** @param {View} view */
export function roomScreen(view) {
  const over = view.result && !state.lingering;
  const kind = view.status === "lobby" ? "lobby" : over ? "result" : "table";
  const parts = kind === "lobby" ? lobbyParts(view) : over ? resultParts(view) : tableParts(view);
  const talk = state.chatOpen && chatPanel(view);
  const told = notices(view);
  const marks = { chatting: talk, "with-notice": told.querySelector(".notice") };
  return h(
    "div",
    { class: classes(`room ${kind}`, marks), key: "room", "data-step": view.step },
    memo("bar", [view, state.events, state.chatOpen, state.chatRead], () => bar(view)),
    talk,
    told,
    kind !== "table" && messageLine(),
    parts,
  );
}
