// Gets the player into a room and keeps them there. One page holds at most one room; leaving it loads a new page.

/** @import {View} from "./wire.js" */
import { witness } from "../features/fair/witness.js";
import { onceLoaded } from "../games/registry.js";
import { explain, t } from "../i18n/words.js";
import { alertTo } from "../screens/table/alerts.js";
import { follow } from "../screens/table/follow.js";
import { travel } from "../screens/table/motion.js";
import { record } from "../store/journal.js";
import { forgetSeat, preferences, restoreSeats, savedSeat, saveSeat } from "../store/saved.js";
import { attempt, current, state, until, update } from "../store/state.js";
import { connect, Refusal, request } from "./socket.js";

let room = "";
let token = "";

export function begin() {
  restoreSeats();
  const health = (/** @type {string | null} */ trouble) => update({ healthy: !trouble });
  connect({ opened: () => room && reenter(), view: onceLoaded(receive), health, dismissed });
  const invited = location.pathname.match(/^\/r\/([^/]+)/)?.[1].toUpperCase();
  if (invited) enter(invited, location.hash.match(/move=([^&]+)/)?.[1]);
  else update({ screen: "start" });
}

/** Resumes the seat that this browser holds, or claims one, or else looks in from the door.
 * @param {string} code as typed or linked @param {string} [moveCode] */
async function enter(code, moveCode) {
  if (moveCode && (await attempt(() => sit("claim", { room: code, code: moveCode })))) return;
  room = code;
  token = savedSeat(room)?.token ?? "";
  // Otherwise the socket has yet to open, and enters when it does.
  if (moveCode) reenter();
}

/** @returns {Promise<void>} */
async function reenter() {
  if (state.screen === "elsewhere") return;
  try {
    ({ room } = await (token ? request("resume", { room, token }) : watch()));
    if (token) return show("room");
    if (state.ask) return askForSeat();
    show(history.state?.watching ? "room" : "door");
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    // The socket is reconnecting, and this runs again when it has.
    if (refusal.code === "unavailable") return;
    if (refusal.code === "bad_token") {
      loseSeat();
      return reenter();
    }
    room = "";
    history.replaceState(null, "", "/");
    update({ screen: "start", view: null, message: explain(refusal) });
  }
}

const watch = () => request("watch", { room, name: preferences.name || undefined });

/** The name that was typed, or else one that nobody at the table has. */
export function ownName() {
  const taken = state.view?.seats.map((seat) => seat?.name);
  const numbered = [2, 3, 4, 5, 6, 7, 8].map((n) => `${t.player} ${n}`);
  return preferences.name || (taken && numbered.find((name) => !taken.includes(name))) || t.player;
}

/** @param {"door" | "room"} screen */
function show(screen) {
  const watching = screen === "room" && !token;
  history[location.pathname === "/" ? "pushState" : "replaceState"]({ watching }, "", `/r/${room}`);
  update({ screen });
}

function loseSeat() {
  forgetSeat(token);
  token = "";
  if (!state.ask && !history.state?.watching) update({ message: t.seatGone });
}

/** @param {number} code */
function dismissed(code) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  update({ screen: code === 4001 ? "elsewhere" : "entering", view: null });
  if (code !== 4001) loseSeat();
}

export function playHere() {
  token = savedSeat(room)?.token ?? "";
  update({ screen: "entering" });
  reenter();
}

/** @param {"create" | "join" | "claim"} type @param {object} fields @param {boolean} [deal] start at once */
export async function sit(type, fields, deal) {
  ({ room, token } = await request(type, fields));
  saveSeat(room, { token });
  await until(() => state.view?.you != null);
  try {
    if (deal) await witnessed("start");
    if (deal) await until(() => current().status !== "lobby");
  } finally {
    show("room");
  }
  return true;
}

/** Joins by what was typed, or looks in if there is no seat to be had. @param {string} text */
export async function joinTyped(text) {
  const found = await request("watch", { room: text });
  const moveCode = text.match(/#move=\S+/)?.[0] ?? "";
  if (moveCode || savedSeat(found.room)) return location.assign(`/r/${found.room}${moveCode}`);
  room = found.room;
  await until(() => state.view);
  await sit("join", { room, name: ownName() }).catch(() => show("door"));
}

/** Stays as a watcher, now under the name given at the door. */
export async function stayToWatch() {
  await watch();
  show("room");
}

export async function askForSeat() {
  const reply = await attempt(() => request("ask_seat", { name: ownName() }));
  if (!reply) return update({ ask: null });
  // Saved now, since the host may agree while this phone is losing its connection.
  token = reply.token;
  saveSeat(room, { token });
  update({ ask: reply.ask });
}

export async function leave() {
  await request("leave");
  forgetSeat(token);
  location.assign("/");
}

/** Sends a request that can lead to a deal, after one's own randomness. @param {string} type @param {object} [fields] */
export async function witnessed(type, fields) {
  await witness(current(), request);
  return request(type, fields);
}

/** @param {View} view */
function receive(view) {
  const before = state.view;
  /** @type {Partial<typeof state>} */
  const changes = { view, viewAt: Date.now() };
  if (state.ask && before?.asks.some(isMine) && !view.asks.some(isMine)) {
    if (view.you === null) loseSeat();
    Object.assign(changes, { ask: null, message: view.you === null ? t.declined : "" });
  }
  if (view.you !== null && history.state?.watching) {
    changes.ask = null;
    saveSeat(room, { token });
    history.replaceState({}, "");
  }
  witness(view, request);
  travel(view.events, () => update({ ...changes, ...follow(before, view), ...record(view) }));
  alertTo(before, view);
}

/** @param {{ask: number}} entry */
const isMine = ({ ask }) => ask === state.ask;
