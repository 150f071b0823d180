// Gets the player into a room and keeps them there. One page holds at most one room; leaving it loads a new page.

/** @import {View} from "./wire.js" */
import { witness } from "../features/fair/witness.js";
import { onceLoaded } from "../games/registry.js";
import { explain, t, wordsOf } from "../i18n/words.js";
import { openStart } from "../screens/start/start.js";
import { alertTo } from "../screens/table/alerts.js";
import { follow } from "../screens/table/follow.js";
import { travel } from "../screens/table/motion.js";
import { record } from "../store/journal.js";
import { everyone, myself } from "../store/people.js";
import {
  device,
  forgetSeat,
  prefer,
  preferences,
  restoreSeats,
  savedSeat,
  savedSeats,
  saveSeat,
} from "../store/saved.js";
import { attempt, current, state, until, update } from "../store/state.js";
import { confirmed } from "../ui/controls.js";
import { readEntry } from "./entry.js";
import { connect, Refusal, request } from "./socket.js";
import { noteTrouble } from "./trouble.js";

/** @type {typeof import("./session.en.js").default} */
const words = wordsOf("net/session");

const OPENED_ELSEWHERE = 4001;

/** What a new connection needs to get back in. Without a token it watches. */
const place = { room: "", token: "", entering: false };

/** Resolves once the browser's secrets are complete. @type {Promise<void>} */
let restored;

export async function begin() {
  connect({ opened: reenter, view: onceLoaded(receive), health: noteTrouble, dismissed });
  restored = restoreSeats();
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

/** @param {{room: string, token: string}[]} seats @returns {Promise<import("./wire.js").RoomSummary[]>} */
const summaries = async (seats) => (seats.length ? (await request("rooms", { seats })).rooms : []);

/** The rooms in which this browser has a place. */
export async function ownRooms() {
  await restored;
  return summaries(savedSeats().map(({ room, token }) => ({ room, token })));
}

/** A dead link never costs this browser its own seat, nor does somebody else's without a question.
 * @param {string} room @param {string} token */
async function followPersonalLink(room, token) {
  const held = savedSeat(room)?.token;
  if (held === token) return;
  const [[linked], [own]] = await Promise.all([
    summaries([{ room, token }]),
    summaries(held ? [{ room, token: held }] : []),
  ]);
  if (!linked) return update({ message: words.deadLink });
  const other = own && own.name !== linked.name;
  if (other && !(await confirmed(words.playAs(linked.name), words.playsHereAs(own.name, linked.name)))) return;
  saveSeat(linked.room, { token, seen: undefined });
  if (other || !preferences.name) prefer({ name: linked.name });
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
async function watch(name = history.state?.inside ? preferences.name : "") {
  place.room = (await request("watch", { room: place.room, name: name || undefined, device: device() })).room;
}

/** @param {"door" | "room"} screen */
function show(screen) {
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
  forgetSeat(place.token);
  // Another tab may have got a newer token.
  place.token = savedSeat(place.room)?.token ?? "";
  if (place.token) return;
  if (why === "removed") return update({ screen: "outside", outside: why, view: null });
  if (why !== "declined") history.replaceState({ ...history.state, inside: false }, "");
  update({ message: words.lost[why] ?? words.lost.unknown });
}

/** The socket reconnects by itself, and the answer to that says why a place was lost. @param {number} code */
function dismissed(code) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  update({ screen: code === OPENED_ELSEWHERE ? "outside" : "entering", outside: "elsewhere", view: null });
}

export function playHere() {
  place.token = savedSeat(place.room)?.token ?? place.token;
  update({ screen: "entering" });
  reenter();
}

/** One way in at a time. @param {() => Promise<unknown>} work */
export async function getIn(work) {
  if (state.busy) return;
  update({ busy: true, message: "" });
  try {
    await attempt(work);
  } finally {
    update({ busy: false });
  }
}

/** The name that was typed, or else one that nobody in the room has. */
export function ownName() {
  if (preferences.name || !state.view) return preferences.name || t.player;
  const taken = everyone(state.view).map(({ name }) => name);
  let number = 2;
  while (taken.includes(`${t.player} ${number}`)) number += 1;
  return `${t.player} ${number}`;
}

/** Says so if the room gave another name than the one wished for. @param {unknown} wished @param {string} [given] */
export function noteName(wished, given) {
  if (wished && given?.startsWith(`${wished} `)) update({ message: words.nameTaken(`${wished}`, given) });
}

/** @param {"create" | "join" | "claim"} type @param {Record<string, unknown>} fields @param {boolean} [deal] start at once */
export async function sit(type, fields, deal) {
  if (!device()) await restored;
  const own = { device: device(), face: type === "claim" ? undefined : (preferences.face ?? undefined) };
  const { room, token, name, seen, person } = await request(type, { ...own, ...fields });
  Object.assign(place, { room, token: token ?? place.token });
  saveSeat(room, { token: place.token, seen: seen ?? undefined });
  await until(() => state.view && (state.view.you !== null || state.view.me === person));
  try {
    if (deal) await witnessed("start");
    if (deal) await until(() => current().status !== "lobby");
  } finally {
    show("room");
  }
  noteName(fields.name, name);
  return true;
}

/** Takes a free seat. @param {number} [face] */
export const join = (face) =>
  sit("join", { room: place.room, name: ownName(), ...(face === undefined ? {} : { face }) });

/** Looks into a room from the start page, and gives its view; nothing if the page is left for a seat there.
 * @param {string} room as typed */
export async function approach(room) {
  await restored;
  if (savedSeat(room)) return location.assign(`/r/${room}`);
  const found = await request("watch", { room, device: device() });
  if (savedSeat(found.room)) return location.assign(`/r/${found.room}`);
  place.room = found.room;
  await until(() => state.view);
  return current();
}

export const showDoor = () => show("door");

/** Stays as a watcher, now under the name given at the door. */
export async function stayToWatch() {
  await watch(preferences.name);
  show("room");
}

/** @param {string} [name] @param {number} [person] the absent one whom the asker says they are */
export async function askForSeat(name = preferences.name, person = undefined) {
  const { token } = await request("ask_seat", { name: name || undefined, person, device: device() });
  // Saved now, since the host may agree while this phone is losing its connection.
  place.token = token ?? place.token;
  saveSeat(place.room, { token: place.token });
  // The view that shows the request comes before this answer.
  await request("ping");
  show("room");
}

/** The secret in one's personal link. */
export const ownToken = () => place.token;

/** A member of a named table gives up only the seat. @param {"leave" | "delete_room"} type */
export async function leave(type) {
  const stays = type === "leave" && current().title;
  await request(type);
  if (!stays) forgetSeat(place.token);
  location.assign("/");
}

/** Sends a request that can lead to a deal, after one's own randomness. @param {string} type @param {object} [fields] */
export function witnessed(type, fields) {
  // The server takes a connection's requests in order, so the second need not wait for the first's answer.
  witness(current(), request);
  return request(type, fields);
}

/** @param {View} view */
function receive(view) {
  const before = state.view;
  if (view.events.some((event) => event.type === "notice" && event.what === "declined" && event.person === view.me)) {
    if (myself(view)?.member) update({ message: words.lost.declined });
    else loseSeat("declined");
  }
  witness(view, request);
  travel(view.events, () => update({ view, viewAt: Date.now(), ...follow(before, view), ...record(view) }));
  alertTo(before, view);
}
