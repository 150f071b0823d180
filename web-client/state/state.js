// All that the page knows. Every change goes through `update`, which draws the screen again.

import { explain } from "../i18n/words.js";
import { Refusal, request } from "../net/socket.js";

/** @import {Preview, Seat, TableEvent, View} from "../net/wire.js" */
/** @import {Guide, Held, Hint, Rack, Speech} from "./shapes.js" */

export const state = {
  /** @type {"start" | "entering" | "door" | "room" | "outside"} */
  screen: "entering",
  /** Why one is outside. @type {"elsewhere" | "hand" | "removed" | "closed" | "gone"} */
  outside: "elsewhere",
  /** Why moves cannot be made. `blocked`: pages come, but no socket. @type {"offline" | "not_stored" | "blocked" | null} */
  trouble: null,
  /** A request to get in is under way. */
  busy: false,
  /** A refusal or remark, shown until the next tap. */
  message: "",
  /** @type {View | null} */
  view: null,
  viewAt: 0,
  /** @type {TableEvent[]} */
  events: [],
  chatOpen: false,
  chatRead: 0,

  /** The table stays for a moment after the last card. */
  lingering: false,
  /** What the bubbles at the seats hold. @type {Speech[]} */
  speech: [],

  /** Whether this browser is told of one's turns at this table. @type {"off" | "changing" | "on"} */
  push: "off",

  // The hand, and the move under way
  /** In the order shown. @type {Held[]} */
  hand: [],
  /** @type {Rack} */
  rack: { groups: [], loose: [], mode: "sorted", sent: [], fresh: [] },
  lastId: 0,
  /** When the last discard came, and the view before it. @type {{before: View, at: number} | null} */
  covered: null,
  /** How many cards the hand keeps room for. */
  places: 0,
  /** @type {Held[]} */
  selected: [],
  /** Of the selection, once the server has answered. @type {Preview | null} */
  preview: null,
  /** By `cardsKey`; null while the server has yet to answer. @type {Record<string, Preview | null>} */
  splits: {},
  /** From the tap until a view shows the move. @type {{control: string, cards: Held[]} | null} */
  pending: null,
  /** The server is taking its time over it. */
  slow: false,
  /** The next card that is tapped is discarded. */
  discarding: false,
  dragging: false,
  /** A move that is being prepared on this page alone, in a shape that only its game knows. @type {unknown} */
  draft: null,
  /** How deep into a spread pile the player has pointed. */
  depth: 0,
  /** @type {Hint | null} */
  hint: null,
  /** For a hint, which has yet to come. */
  asking: false,
  /** A remark that stands in the prompt for a moment. */
  note: "",
  /** @type {Guide | null} */
  guide: null,
};

/** @type {Set<() => void>} */
export const observers = new Set();

/** @param {Partial<typeof state>} [changes] */
export function update(changes) {
  Object.assign(state, changes);
  for (const observer of observers) observer();
}

/** @param {() => unknown} condition @returns {Promise<void>} */
export const until = (condition) =>
  new Promise((resolve) => {
    const check = () => condition() && observers.delete(check) && resolve();
    observers.add(check);
    check();
  });

/** Runs `work`, and shows the reason if the server refuses. @template T @param {() => Promise<T>} work */
export async function attempt(work) {
  try {
    return await work();
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    update({ message: explain(refusal) });
  }
}

/** @param {string} type @param {object} [fields] */
export const send = (type, fields) => attempt(() => request(type, fields));

/** The view, for code that runs only inside a room. */
export const current = () => /** @type {View} */ (state.view);

/** The seats once the cards are dealt, when none is empty. @param {View} view */
export const players = (view) => /** @type {Seat[]} */ (view.seats);

/** @param {View} view */
export const myTurn = (view) => view.status === "playing" && view.turn === view.you;

/** @param {View} view */
export const inCharge = (view) => view.in_charge.includes(view.me);

/** @param {View} view */
export const secondsLeft = (view) =>
  Math.max(0, Math.ceil((view.countdown?.seconds ?? 0) - (Date.now() - state.viewAt) / 1000));

/** Whether the page shows seconds running down. @param {View} view */
export const isCounting = (view) => !!view.countdown || (view.shared_in !== null && !view.in_charge.length);
