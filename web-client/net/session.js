// Keeps the player in their room, connection after connection. A page holds one room; leaving it loads a new page.

/** @import {View} from "./wire.js" */
import { witness } from "../features/fair/witness.js";
import { onceLoaded } from "../games/registry.js";
import { explain, wordsOf } from "../i18n/words.js";
import { openStart } from "../screens/start/start.js";
import { showView } from "../screens/table/follow.js";
import { myself } from "../store/people.js";
import { device, forgetSeat, preferences, restoreSeats, savedSeat, saveSeat } from "../store/saved.js";
import { attempt, current, state, update } from "../store/state.js";
import { followPersonalLink, sit } from "./entrances.js";
import { readEntry } from "./entry.js";
import { connect, Refusal, request } from "./socket.js";
import { noteTrouble } from "./trouble.js";

/** @type {typeof import("./session.en.js").default} */
const words = wordsOf("net/session");

const OPENED_ELSEWHERE = 4001;

/** What a new connection needs to get back in. Without a token it watches. */
export const place = { room: "", token: "", entering: false };

/** Resolves once the browser's secrets are complete. */
export const restored = restoreSeats();

export async function begin() {
  connect({ opened: reenter, view: onceLoaded(receive), health: noteTrouble, dismissed });
  if (!location.pathname.toLowerCase().startsWith("/r/")) return openStart();
  const { room, personal, oneTime } = readEntry(location.pathname + location.hash);
  // Out of the address bar at once, but still there after a reload.
  if (personal) history.replaceState({ personal }, "", location.pathname);
  if (!savedSeat(room) || !device()) await restored;
  if (oneTime && (await attempt(() => sit("claim", { room, code: oneTime })))) return;
  if (history.state?.personal) await attempt(() => followPersonalLink(room, history.state.personal));
  Object.assign(place, { room, token: savedSeat(room)?.token ?? "" });
  reenter();
}

/** Runs for each new connection. What it requests goes before the moves that waited. @returns {Promise<void>} */
async function reenter() {
  if (!place.room || place.entering || state.screen === "outside") return;
  place.entering = true;
  const refusal = await (place.token ? resume() : lookIn()).catch((/** @type {unknown} */ failure) => failure);
  place.entering = false;
  if (!refusal) return;
  if (!(refusal instanceof Refusal)) throw refusal;
  // The socket is reconnecting, and this runs again when it has.
  if (refusal.code === "unavailable") return;
  if (refusal.code !== "bad_token") return turnAway(refusal);
  loseSeat(/** @type {{why?: string}} */ (refusal.details).why ?? "unknown");
  return reenter();
}

async function resume() {
  const { room, seen } = await request("resume", { room: place.room, token: place.token });
  place.room = room;
  saveSeat(room, { token: place.token, seen: savedSeat(room)?.seen ?? seen ?? undefined });
  show("room");
}

async function lookIn() {
  await watch();
  // Only the server reads a code in all its spellings, so the seat may turn up only now.
  place.token = savedSeat(place.room)?.token ?? "";
  if (place.token) return resume();
  show(history.state?.inside ? "room" : "door");
}

/** Nobody has a name in the room before they have passed its door. @param {string} [name] */
export async function watch(name = history.state?.inside ? preferences.name : "") {
  place.room = (await request("watch", { room: place.room, name: name || undefined, device: device() })).room;
}

/** @param {"door" | "room"} screen */
export function show(screen) {
  const arriving = location.pathname === "/";
  const entry = { inside: screen === "room", dialog: !arriving && history.state?.dialog };
  history[arriving ? "pushState" : "replaceState"](entry, "", `/r/${place.room}`);
  update({ screen });
}

/** @param {Refusal} refusal */
function turnAway(refusal) {
  const { code } = refusal;
  const gone = code === "no_such_room" && (place.token || history.state?.inside);
  if (gone || code === "removed" || code === "room_closed") {
    if (gone) forgetSeat(place.token);
    history.replaceState(null, "", `/r/${place.room}`);
    return update({ screen: "outside", outside: gone ? "gone" : code === "removed" ? code : "closed", view: null });
  }
  place.room = "";
  history.replaceState(null, "", "/");
  update({ screen: "start", view: null, message: explain(refusal) });
  openStart();
}

/** @param {string} why */
function loseSeat(why) {
  // The token is kept, since by it the room knows this browser again.
  if (why === "removed") return update({ screen: "outside", outside: why, view: null });
  forgetSeat(place.token);
  // Another tab may have got a newer token.
  place.token = savedSeat(place.room)?.token ?? "";
  if (place.token) return;
  if (why !== "declined") history.replaceState({ ...history.state, inside: false }, "");
  update({ message: words.lost[why] ?? words.lost.unknown });
}

/** The socket reconnects by itself, and the answer to that says why a place was lost. @param {number} code */
function dismissed(code) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  if (code === OPENED_ELSEWHERE) update({ screen: "outside", outside: "elsewhere", view: null, message: "" });
  else update({ screen: "entering", view: null });
}

export function playHere() {
  place.token = savedSeat(place.room)?.token ?? place.token;
  update({ screen: "entering" });
  reenter();
}

/** Sends a request that can lead to a deal, after one's own randomness. @param {string} type @param {object} [fields] */
export function witnessed(type, fields) {
  // The server takes a connection's requests in order, so the second need not wait for the first's answer.
  witness(current(), request);
  return request(type, fields);
}

/** @param {View} view */
function receive(view) {
  if (view.events.some((event) => event.type === "notice" && event.what === "declined" && event.person === view.me)) {
    if (myself(view)?.member) update({ message: words.lost.declined });
    else loseSeat("declined");
  }
  witness(view, request);
  showView(view);
}
