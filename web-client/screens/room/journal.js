// Keeps the room's events without gaps, says them aloud, and notices what the player was not there to see.

import { request } from "../../net/socket.js";
import { members } from "../../state/people.js";
import { savedSeat, saveSeat } from "../../state/saved.js";
import { state, update } from "../../state/state.js";
import { isTalk, narrate, spoken } from "../../table/narration.js";
import { announce } from "../../ui/voice.js";
import { fetchRest } from "../on-demand.js";

/** @import {TableEvent, View} from "../../net/wire.js" */

/** Enough for the log after a reload. */
const RECENT = 200;
const KEPT = 2000;
const NOBODY = { person: 0, name: "?", bot: null, face: null };

/** `complete` is the number up to which no event is missing; null before the first view. */
const journal = { complete: /** @type {number | null} */ (null), fetching: false };

/** A log in format 1 names nobody, so there the best guess is who has the seat now. @param {TableEvent} event @param {View} view */
function completed(event, view) {
  if (event.type === "round_over" && !event.players?.length) {
    // That format knew only games in which the lowest score leads.
    const places = event.scores.map((score) => event.scores.filter((other) => other < score).length + 1);
    return { ...event, places, rules: view.rules, players: event.scores.map((_, at) => view.seats[at] ?? NOBODY) };
  }
  const seat = "seat" in event && !event.person && view.seats[event.seat ?? -1];
  return seat ? { ...event, person: seat.person, name: event.name ?? seat.name } : event;
}

/** However much is played, the chat stays. @param {TableEvent[]} events */
function merged(events) {
  const byNumber = new Map([...state.events, ...events].map((event) => [event.n, event]));
  const all = [...byNumber.values()].sort((a, b) => a.n - b.n);
  return all.filter((event, at) => at >= all.length - KEPT || event.type === "chat");
}

/** What a new view changes in the state. @param {View} view */
export function record(view) {
  const joinsUp = (view.events[0]?.n ?? view.last_event + 1) <= (journal.complete ?? 0) + 1;
  if (joinsUp) journal.complete = view.last_event;
  queueMicrotask(joinsUp ? () => takeNote(false) : catchUp);
  const events = view.events.map((event) => completed(event, view));
  for (const line of narrate(events, view)) announce(spoken(line));
  return { events: merged(events), chatRead: state.chatOpen ? view.last_event : state.chatRead };
}

/** After a refusal the gap is still there, and the next view tries again.
 * @param {object} fields @returns {Promise<TableEvent[] | undefined>} */
const fetchEvents = async (fields) => (await request("history", fields).catch(() => null))?.events;

async function catchUp() {
  if (journal.fetching || !state.view) return;
  const view = state.view;
  const { room, last_event } = view;
  const first = journal.complete === null;
  const seen = savedSeat(room)?.seen ?? last_event;
  const after = journal.complete ?? Math.max(0, Math.min(seen, last_event - RECENT));
  journal.fetching = true;
  const [events, chat = []] = await Promise.all([
    fetchEvents({ after }),
    first && after > 0 ? fetchEvents({ after: 0, only: "chat" }) : [],
  ]);
  journal.fetching = false;
  if (!events) return;
  journal.complete = Math.max(last_event, events.at(-1)?.n ?? 0);
  update({
    events: merged([...chat, ...events].map((event) => completed(event, view))),
    chatRead: first ? seen : state.chatRead,
  });
  takeNote(true);
}

/** @param {boolean} wasAway */
function takeNote(wasAway) {
  const view = state.view;
  const seat = view && savedSeat(view.room);
  if (!view || !seat || state.screen === "door" || document.hidden || journal.fetching) return;
  const before = seat.seen ?? view.last_event;
  const missed = unseen(view, before, wasAway);
  // In slow play the deal waits for nobody, so a result counts as seen only once the player has gone on from it.
  const fleeting =
    view.settings.slow && view.status === "round_over" && state.events.findLast(({ type }) => type === "round_over");
  const seen = fleeting ? Math.max(before, fleeting.n - 1) : view.last_event;
  saveSeat(view.room, { seen, shared: !!view.title || members(view).length > 1 });
  if (missed.length) fetchRest().then(({ showMissed }) => showMissed(missed, wasAway));
}

/** The results of one's own rounds that are no longer showing, and the moves of one's stand-in.
 * @param {View} view @param {number} seen @param {boolean} wasAway */
function unseen(view, seen, wasAway) {
  const events = state.events.filter(({ n }) => n > seen && n <= view.last_event);
  const own = events.filter((event) => event.person === view.me && event.type !== "notice" && !isTalk(event));
  // Whoever made a move on another device was shown there all that came before it.
  const present = (wasAway && own.findLast((event) => !event.stand_in)?.n) || 0;
  const showing = view.result && events.findLast((event) => event.type === "round_over");
  return events.filter((event) => {
    if (event.n < present || event === showing) return false;
    if (event.type === "round_over") return event.players.some(({ person }) => person === view.me);
    return wasAway && event.stand_in && own.includes(event);
  });
}

document.addEventListener("visibilitychange", () => takeNote(true));
