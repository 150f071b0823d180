// The ways into a room, and out of it: creating, joining, watching, asking for a seat, and a personal link.

import { t } from "../i18n/words.js";
import { address, ownPath } from "../net/address.js";
import { readEntry } from "../net/entry.js";
import { request } from "../net/socket.js";
import { confirmed } from "../ui/controls.js";
import { everyone } from "./people.js";
import { device, forgetSeat, prefer, preferences, savedSeat, savedSeats, saveSeat } from "./saved.js";
import words from "./session.en.js";
import { place, reenter, restored, show, watch } from "./session.js";
import { attempt, current, state, until, update } from "./state.js";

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

/** @param {"create" | "join" | "claim"} type @param {Record<string, unknown>} fields
 * @param {() => Promise<unknown>} [first] what to do in the room before it shows */
export async function sit(type, fields, first) {
  // A new room knows no device yet, so it need not wait for the one that a cookie may hold.
  if (type !== "create" && !device()) await restored;
  const own = { device: device() || undefined, face: type === "claim" ? undefined : (preferences.face ?? undefined) };
  const { room, token, name, seen, person } = await request(type, { ...own, ...fields });
  Object.assign(place, { room, token: token ?? place.token });
  saveSeat(room, {
    token: place.token,
    seen: seen ?? undefined,
    code: /** @type {string | undefined} */ (fields.code),
  });
  await until(() => state.view && (state.view.you !== null || state.view.me === person));
  try {
    await first?.();
  } finally {
    show("room");
  }
  const playsAs = fields.person === state.view?.host_person ? words.playsAsHostsEntry : words.playsAsEntry;
  if (fields.person) update({ message: playsAs(name, `${fields.name}`) });
  else noteName(fields.name, name);
  return true;
}

/** Takes a free seat. @param {number} [face] */
export const join = (face) =>
  sit("join", { room: place.room, name: ownName(), ...(face === undefined ? {} : { face }) });

/** Looks into a room from the start page, and gives its view; nothing if the page is left for a seat there.
 * @param {string} room as typed */
export async function approach(room) {
  await restored;
  if (savedSeat(room)) return location.assign(address(`r/${room}`));
  const found = await request("watch", { room, device: device() });
  if (savedSeat(found.room)) return location.assign(address(`r/${found.room}`));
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

/** @param {string} name @param {number} [person] the absent one whom the asker says they are */
export async function askForSeat(name, person) {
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
  location.assign(address());
}

/** @param {{room: string, token: string}[]} seats @returns {Promise<import("../net/wire.js").RoomSummary[]>} */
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
  // Whoever has only asked for a seat has none to lose.
  const other = own?.member && own.name !== linked.name && own.says_to_be !== linked.name;
  if (other && !(await confirmed(words.playAs(linked.name), words.playsHereAs(own.name, linked.name)))) return;
  saveSeat(linked.room, { token, seen: undefined });
  if (other || !preferences.name) prefer({ name: linked.name });
}

/** Goes where the page's address leads. */
export async function followAddress() {
  if (!ownPath().toLowerCase().startsWith("r/")) return update({ screen: "start" });
  const { room, personal, oneTime } = readEntry(`/${ownPath()}${location.hash}`);
  // Out of the address bar at once, but still there after a reload.
  if (personal) history.replaceState({ personal }, "", location.pathname);
  if (!savedSeat(room) || !device()) await restored;
  // A mail scanner loads a link and runs its script, but taps nothing.
  const unused = oneTime && oneTime !== savedSeat(room)?.code;
  const wanted = unused && (await confirmed(words.playOnThisDevice, words.oneTimeLink));
  if (wanted && (await attempt(() => sit("claim", { room, code: oneTime })))) return;
  if (history.state?.personal) await attempt(() => followPersonalLink(room, history.state.personal));
  Object.assign(place, { room, token: savedSeat(room)?.token ?? "" });
  reenter();
}
