// Keeps the room's events without gaps, says them aloud, and notices what the player was not there to see.

import { request } from "../net/socket.js";
/** @import {TableEvent, View} from "../net/wire.js" */
import { showMissed } from "../screens/room/missed.js";
import { narrate, spoken } from "../screens/room/narration.js";
import { h } from "../ui/dom.js";
import { savedSeat, saveSeat } from "./saved.js";
import { state, update } from "./state.js";

/** Enough for the log and the recent chat after a reload. */
const RECENT = 200;
const KEPT = 2000;

/** The number up to which events are complete; null before the first view. @type {number | null} */
let known = null;
let fetching = false;

/** @param {TableEvent[]} events */
function merged(events) {
  const byNumber = new Map([...state.events, ...events].map((event) => [event.n, event]));
  return [...byNumber.values()].sort((a, b) => a.n - b.n).slice(-KEPT);
}

/** What a new view changes in the state. @param {View} view */
export function record(view) {
  const joinsUp = (view.events[0]?.n ?? view.last_event + 1) <= (known ?? 0) + 1;
  if (joinsUp) known = view.last_event;
  queueMicrotask(joinsUp ? () => takeNote(false) : catchUp);
  announce(view);
  const fresh = view.events.filter((event) => event.type === "reaction");
  if (fresh.length) setTimeout(() => update({ reactions: state.reactions.slice(fresh.length) }), 4000);
  const chatRead = state.chatOpen ? view.last_event : state.chatRead;
  return { events: merged(view.events), reactions: [...state.reactions, ...fresh], chatRead };
}

async function catchUp() {
  if (fetching || !state.view) return;
  const { room, last_event } = state.view;
  const after = known ?? Math.max(0, Math.min(savedSeat(room)?.seen ?? last_event, last_event - RECENT));
  fetching = true;
  // After a refusal the gap is still there, and the next view tries again.
  const reply = await request("history", { after }).catch(() => null);
  fetching = false;
  if (!reply) return;
  const chatRead = known === null ? (savedSeat(room)?.seen ?? last_event) : state.chatRead;
  known = Math.max(last_event, reply.events.at(-1)?.n ?? 0);
  update({ events: merged(reply.events), chatRead });
  takeNote(true);
}

/** @param {boolean} wasAway */
function takeNote(wasAway) {
  const view = state.view;
  if (!view || view.you === null || document.hidden || fetching) return;
  const seen = savedSeat(view.room)?.seen ?? view.last_event;
  const onScreen = view.result && state.events.filter((event) => event.type === "round_over").at(-1);
  const missed = state.events.filter((event) => {
    if (event.n <= seen) return false;
    if (event.type === "round_over") return event !== onScreen;
    return wasAway && event.stand_in && "seat" in event && event.seat === view.you;
  });
  saveSeat(view.room, { seen: view.last_event });
  if (missed.length) showMissed(missed);
}

document.addEventListener("visibilitychange", () => takeNote(true));

/** @param {View} view */
function announce(view) {
  const voice = /** @type {HTMLElement} */ (document.getElementById("voice"));
  voice.append(...narrate(view.events, view).map((line) => h("p", {}, spoken(line))));
  while (voice.children.length > 12) voice.firstChild?.remove();
}
