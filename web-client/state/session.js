// Keeps the player in their room, connection after connection. A page holds one room; leaving it loads a new page.

import { explain } from "../i18n/words.js";
import { address, ownPath } from "../net/address.js";
import { connect, Refusal, request } from "../net/socket.js";
import { closeDialogs } from "../ui/dialog.js";
import { myself } from "./people.js";
import { device, forgetSeat, preferences, restoreSeats, savedSeat, saveSeat } from "./saved.js";
import words from "./session.en.js";
import { state, update } from "./state.js";
import { noteTrouble } from "./trouble.js";

/** @import {View} from "../net/wire.js" */

const OPENED_ELSEWHERE = 4001;

/** What a new connection needs to get back in. Without a token it watches. */
export const place = { room: "", token: "", entering: false };

/** Resolves once the browser's secrets are complete. */
export const restored = restoreSeats();

/** Runs for each new connection. What it requests goes before the moves that waited. @returns {Promise<void>} */
export async function reenter() {
  if (!place.room || place.entering || state.screen === "outside") return;
  place.entering = true;
  const refusal = await (place.token ? resume() : lookIn()).catch((/** @type {unknown} */ failure) => failure);
  place.entering = false;
  if (!refusal) return;
  if (!(refusal instanceof Refusal)) throw refusal;
  // The socket is reconnecting, and this runs again when it has.
  if (refusal.code === "unavailable") return;
  if (refusal.code === "seat_taken") return update({ screen: "outside", outside: "hand", view: null });
  if (refusal.code !== "bad_token") return turnAway(refusal);
  loseSeat(/** @type {{why?: string}} */ (refusal.details).why ?? "unknown");
  return reenter();
}

async function resume() {
  const { room, seen } = await request("resume", {
    room: place.room,
    token: place.token,
    device: device() || undefined,
  });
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
  const arriving = !ownPath();
  const entry = { inside: screen === "room", dialog: !arriving && history.state?.dialog };
  history[arriving ? "pushState" : "replaceState"](entry, "", address(`r/${place.room}`));
  update({ screen });
}

/** @param {Refusal} refusal */
function turnAway(refusal) {
  const { code } = refusal;
  const gone = code === "no_such_room" && (place.token || history.state?.inside);
  if (gone || code === "removed" || code === "room_closed") {
    if (gone) forgetSeat(place.token);
    history.replaceState(null, "", address(`r/${place.room}`));
    return update({ screen: "outside", outside: gone ? "gone" : code === "removed" ? code : "closed", view: null });
  }
  place.room = "";
  history.replaceState(null, "", address());
  update({ screen: "start", view: null, message: explain(refusal) });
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
  closeDialogs();
  if (code === OPENED_ELSEWHERE) update({ screen: "outside", outside: "elsewhere", view: null, message: "" });
  else update({ screen: "entering", view: null });
}

export function playHere() {
  place.token = savedSeat(place.room)?.token ?? place.token;
  update({ screen: "entering" });
  reenter();
}

/** @param {View} view */
function noteDeclined(view) {
  if (view.events.some((event) => event.type === "notice" && event.what === "declined" && event.person === view.me)) {
    if (myself(view)?.member) update({ message: words.lost.declined });
    else loseSeat("declined");
  }
}

/** @param {(view: View) => void} receive */
export function stayConnected(receive) {
  const view = (/** @type {View} */ view) => {
    // What was said of an entry does not hold for the member whom it has been joined to.
    if (state.screen === "room" && state.view && state.view.me !== view.me) update({ message: "" });
    noteDeclined(view);
    receive(view);
  };
  connect({ opened: reenter, view, health: noteTrouble, dismissed });
}
