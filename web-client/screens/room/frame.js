// What every screen inside a room has: the bar, the notices and the chat, around the lobby, table or result.

import dailyWords from "../../features/daily/entry.en.js";
import { t } from "../../i18n/words.js";
import { state, update } from "../../state/state.js";
import { presetName, rulesInForce } from "../../table/games.js";
import { Table } from "../../table/table.js";
import { catchBack } from "../../ui/back.js";
import { iconButton } from "../../ui/controls.js";
import { classes, h, pure } from "../../ui/dom.js";
import { messageLine } from "../controls.js";
import { rest, restIfHere } from "../on-demand.js";
import { showGuide } from "../start/games.js";
import { chatPanel } from "./chat.js";
import words from "./en.js";
import { useNotices } from "./notices.js";
import { watcherRow } from "./watcher.js";

/** @import {View} from "../../net/wire.js" */

/** @param {{view: View, unread: number, chatOpen: boolean}} props */
function bar({ view, unread, chatOpen }) {
  const toggleChat = () => {
    if (!chatOpen) catchBack();
    update({ chatOpen: !chatOpen, chatRead: view.last_event });
  };
  const badge = !chatOpen && unread ? unread : null;
  const dealt = view.status !== "lobby";
  const game = presetName(view.rules);
  const about = [
    view.title && game,
    view.daily ? dailyWords.title : dealt ? t.round(view.round) : t.lobby,
    view.watchers > 0 && words.watching(view.watchers),
  ];
  return h(
    "div",
    { class: "bar", key: "bar" },
    iconButton("menu", words.menu, async () => (await rest()).openMenu()),
    h("h1", { tabindex: -1 }, h("bdi", {}, view.title ?? game), " ", h("small", {}, about.filter(Boolean).join(" · "))),
    iconButton("help", t.howToPlay, () => showGuide(rulesInForce(view), view.seats.length)),
    dealt && !view.daily && iconButton("sheet", words.scoreSheet, async () => (await rest()).openSheet()),
    iconButton("chat", badge ? words.chatUnread(badge) : words.chat, toggleChat, {
      "aria-expanded": chatOpen,
      "data-badge": badge,
    }),
  );
}

const Bar = pure(bar);

/** @param {number} seat */
const openSeat = async (seat) => (await rest()).openSeat(seat);

/** @param {{view: View}} props */
const table = ({ view }) => h(Table, { view, openSeat, watcher: view.you === null && watcherRow(view) });

/** @param {{view: View}} props */
export function Room({ view }) {
  const { events, chatOpen, chatRead, lingering } = state;
  const unread = events.filter(({ type, n, person }) => type === "chat" && n > chatRead && person !== view.me).length;
  const over = view.result && !lingering;
  const kind = view.status === "lobby" ? "lobby" : over ? "result" : "table";
  const Content = kind === "table" ? table : restIfHere()?.[over ? (view.daily ? "DailyResult" : "Result") : "Lobby"];
  const [asking, ...told] = useNotices(view);
  const marks = { chatting: chatOpen, "with-notice": asking || told.some(Boolean) };
  return h(
    "div",
    { class: classes(`room ${kind}`, marks), key: "room", "data-step": view.step, "data-game": view.game },
    h(Bar, { view, unread, chatOpen }),
    chatOpen && chatPanel(view),
    h("div", { class: "notices" }, h("div", { "aria-live": "polite" }, asking), told),
    kind !== "table" && messageLine(),
    Content && h(Content, { view }),
  );
}
