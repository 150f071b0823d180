// The shapes of what the page saves: the player's preferences, and the seats that this browser holds.

/** @import {Card, Level, Rules} from "../net/wire.js" */
import { recall, remember } from "./storage.js";

const DEFAULTS = {
  name: "",
  game: /** @type {Rules} */ ({ preset: "romme" }),
  bots: /** @type {Level} */ ("hard"),
  sort: /** @type {"suit" | "rank"} */ ("suit"),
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
 * @property {number} [seen] the last event that the player had before their eyes
 * @property {{deal: string, cards: Card[]}} [order] their own arrangement of the hand
 */

/** As many as one `rooms` request takes. */
const MOST_SEATS = 20;

/** The latest first. @returns {SavedSeat[]} */
export const savedSeats = () => recall("seats", []);

/** @param {string} room */
export const savedSeat = (room) => savedSeats().find((seat) => seat.room === room);

/** @param {string} room @param {Partial<SavedSeat>} changes without a token, only for a seat that is held */
export function saveSeat(room, changes) {
  const seat = { ...savedSeat(room), ...changes, room };
  const others = savedSeats().filter((other) => other.room !== room);
  if (seat.token) remember("seats", [seat, ...others].slice(0, MOST_SEATS));
}

/** @param {string} token */
export function forgetSeat(token) {
  const others = savedSeats().filter((seat) => seat.token !== token);
  remember("seats", others);
}
