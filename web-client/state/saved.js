// The shapes of what the page saves: the player's preferences, and the seats that this browser holds.

import { exchangeSecrets } from "./cookies.js";
import { recall, remember } from "./storage.js";

/** @import {Level, Pace, Rules} from "../net/wire.js" */
/** @import {SavedOrder} from "./shapes.js" */

const DEFAULTS = {
  name: "",
  face: /** @type {number | null} */ (null),
  game: /** @type {Rules | null} */ (null),
  bots: /** @type {Level | null} */ (null),
  /** Of "Play now". Without one, a game has its usual number. */
  botCount: /** @type {number | null} */ (null),
  pace: /** @type {Pace} */ ("normal"),
  sort: /** @type {"suit" | "rank"} */ ("suit"),
  /** For each game in which the player has said so. */
  byMelds: /** @type {Record<string, boolean>} */ ({}),
  sound: true,
  askBeforeDiscard: true,
  fourColours: false,
  shortcuts: true,
};

export const preferences = { ...DEFAULTS, ...recall("preferences", {}) };

/** @param {Partial<typeof DEFAULTS>} changes */
export function prefer(changes) {
  Object.assign(preferences, changes);
  remember("preferences", { ...recall("preferences", {}), ...changes });
}

/**
 * @typedef {object} SavedSeat
 * @property {string} room
 * @property {string} token
 * @property {string} [code] the one-time code that gave the token, whose link may be opened again
 * @property {boolean} [shared] other people play there, or the table has a name
 * @property {number} [seen] the last event that the player had before their eyes
 * @property {SavedOrder} [order] how their hand lies
 * @property {number} [takeover] the change of host that they have been told of
 */

/** As many as one `rooms` request takes. */
const MOST_SEATS = 20;

/** The latest first. @returns {SavedSeat[]} */
export const savedSeats = () => recall("seats", []);

/** @param {string} room */
export const savedSeat = (room) => savedSeats().find((seat) => seat.room === room);

/** Too many seats push out the oldest game against bots first. @param {SavedSeat[]} seats @returns {SavedSeat[]} */
function fitted(seats) {
  if (seats.length <= MOST_SEATS) return seats;
  const spare = seats.slice(1).findLast((seat) => !seat.shared) ?? seats.at(-1);
  return fitted(seats.filter((seat) => seat !== spare));
}

/** Stores the seats, and tells the cookies what has changed. @param {SavedSeat[]} wanted @param {SavedSeat[]} before */
function store(wanted, before = savedSeats()) {
  const seats = fitted(wanted);
  remember("seats", seats);
  const changes = Object.fromEntries(before.map(({ room }) => [room, ""]));
  for (const { room, token } of seats) changes[room] = token;
  for (const { room, token } of before) if (changes[room] === token) delete changes[room];
  if (Object.keys(changes).length) exchangeSecrets(changes);
}

/** @param {string} room @param {Partial<SavedSeat>} changes without a token, only for a seat that is held */
export function saveSeat(room, changes) {
  const { token, ...rest } = { ...savedSeat(room), ...changes };
  if (token) store([{ ...rest, room, token }, ...savedSeats().filter((other) => other.room !== room)]);
}

/** @param {string} token */
export const forgetSeat = (token) => store(savedSeats().filter((seat) => seat.token !== token));

/** Notes which seats may be the first to go, as a cookie does not say. @param {string[]} rooms those with bots alone */
export function noteSolo(rooms) {
  const seats = savedSeats().map((seat) => (rooms.includes(seat.room) ? { ...seat, shared: false } : seat));
  remember("seats", seats);
}

/** The secret by which a room knows this browser again. There once `restoreSeats` has resolved. */
export const device = () => recall("device", "");

/** Renews the cookies, and takes from them whatever the browser's own storage has lost. Tells whether it had any. */
export async function restoreSeats() {
  const own = Object.fromEntries(savedSeats().map(({ room, token }) => [room, token]));
  const { device: keptDevice, ...kept } = await exchangeSecrets(own);
  // Nothing more is known of such a seat, so it is not the first to go.
  const lost = Object.entries(kept).flatMap(([room, token]) =>
    own[room] || savedSeat(room) ? [] : { room, token, shared: true },
  );
  const seats = [...savedSeats(), ...lost];
  if (lost.length) store(seats, seats);
  remember("device", device() || keptDevice || newSecret());
  if (device() !== keptDevice) exchangeSecrets({ device: device() });
  return !!keptDevice;
}

const newSecret = () =>
  [...crypto.getRandomValues(new Uint32Array(6))].map((n) => n.toString(16).padStart(8, "0")).join("");
