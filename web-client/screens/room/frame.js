// What every screen inside a room has: the bar, the notices and the chat, around the lobby, table or result.

import { loadLaterWords, t } from "../../i18n/words.js";
import { inCharge, secondsLeft, send, state, until, update } from "../../store/state.js";
import { button, iconButton } from "../../ui/controls.js";
import { h, loadStyle } from "../../ui/dom.js";
/** @import {View} from "../../net/wire.js" */
import { lazily, orReload } from "../../ui/lazy.js";
import { presetName, showGuide } from "../start/games.js";
import { messageLine } from "../start/start.js";
import { tableParts } from "../table/table.js";

/** @template M @param {Promise<M>} module @param {string} sheet */
const styled = async (module, sheet) =>
  (await Promise.all([module, loadStyle(new URL(`${sheet}.css`, import.meta.url))]))[0];

const PARTS = {
  words: loadLaterWords,
  result: () => styled(import("./result.js"), "result"),
  chat: () => styled(import("./chat.js"), "chat"),
  questions: () => import("../table/questions.js"),
  drag: () => import("../table/drag.js"),
  keys: () => import("../table/keys.js"),
  menu: () => styled(import("./menu.js"), "lobby"),
};

/** @template M @param {() => Promise<M>} load @returns {() => M | undefined} nothing until it is loaded */
function onDemand(load) {
  /** @type {M | undefined} */
  let module;
  let wanted = false;
  const fetchIt = async () => {
    module = await load();
    update();
  };
  return () => {
    if (!wanted) fetchIt();
    wanted = true;
    return module;
  };
}

const lobby = onDemand(() => orReload(styled(import("./lobby.js"), "lobby")));
const result = onDemand(() => lazily(PARTS.result()));
const chat = onDemand(() => lazily(PARTS.chat()));

/** Fetches soon after the deal what the round will need. */
export async function prefetch() {
  await until(() => state.view?.round);
  setTimeout(() => state.healthy && Promise.allSettled(Object.values(PARTS).map((load) => load())), 3000);
}

/** @param {View} view */
function bar(view) {
  const unread = state.events.filter(({ type, n }) => type === "chat" && n > state.chatRead).length;
  const toggleChat = () => update({ chatOpen: !state.chatOpen, chatRead: view.last_event });
  const badge = !state.chatOpen && unread ? unread : null;
  const dealt = view.status !== "lobby";
  return h(
    "div",
    { class: "bar", key: "bar" },
    iconButton("menu", t.menu, async () => (await lazily(PARTS.menu())).openMenu()),
    h(
      "h1",
      { tabindex: -1 },
      presetName(view.rules),
      " ",
      h("small", {}, dealt ? t.round(view.round) : t.lobby, view.watchers > 0 && ` · ${t.watching(view.watchers)}`),
    ),
    iconButton("help", t.howToPlay, () => showGuide(view.rules, view.seats.length)),
    dealt && iconButton("sheet", t.scoreSheet, async () => (await lazily(import("./sheet.js"))).openSheet()),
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
      button(t.admit, async () => (await lazily(import("./seat-controls.js"))).admit(ask, name), primary),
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
  const over = view.result && !state.lingering && result();
  const kind = view.status === "lobby" ? "lobby" : over ? "result" : "table";
  const parts = kind === "lobby" ? lobby()?.lobbyParts(view) : over ? over.resultParts(view) : tableParts(view);
  const talk = state.chatOpen && chat()?.chatPanel(view);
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
