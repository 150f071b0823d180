// Adds this browser's randomness to each shuffle, and remembers what it was shown, for check.js.

/** @import {Request, View} from "../../net/wire.js" */
/** @import {Seen} from "./check.js" */
import { recall, remember } from "../../store/storage.js";

/** @type {{to?: string, done?: Promise<unknown>}} */
let sent = {};

/** Resolves once the contribution is answered; never rejects. @param {View} view @param {Request} request */
export async function witness(view, request) {
  const { room, match = 0, round, you, next_hash: hash } = view;
  const all = recall("deals", /** @type {Seen[]} */ ([]));
  const seen = all.find((each) => each.room === room) ?? { room };
  const before = JSON.stringify(seen);
  if (view.status !== "lobby") noteDeal(seen, view);
  if (hash && seen.next?.hash !== hash) {
    const bytes = [...crypto.getRandomValues(new Uint8Array(32))];
    const random = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
    const due = view.status === "round_over" ? { match, round: round + 1 } : { match: match + 1, round: 1 };
    seen.next = { ...due, hash, random };
  }
  if (JSON.stringify(seen) !== before) remember("deals", [seen, ...all.filter((each) => each !== seen)].slice(0, 20));
  const random = seen.next?.random;
  if (!hash || you === null) return;
  if (sent.to !== `${you}/${random}`) {
    sent = { to: `${you}/${random}`, done: request("contribute", { hash, random }).catch(() => (sent = {})) };
  }
  await sent.done;
}

/** @param {Seen} seen @param {View} view */
function noteDeal(seen, view) {
  const { match, round, you, events } = view;
  if (seen.deal?.match !== match || seen.deal.round !== round) {
    const { next } = seen;
    const due = next?.round === round && (next.match === match || next.hash === view.hash);
    // A person who left just after the deal is a bot by now, and contributed rightly.
    const at = events.findIndex((event) => event.type === "dealt" && event.round === round);
    const changed = events.slice(at).map((event) => event.type === "notice" && event.seat);
    const bots = view.seats.flatMap((seat, n) => (at >= 0 && seat?.bot && !changed.includes(n) ? n : []));
    seen.deal = { ...(due && next), match, round, bots, draws: {} };
    seen.next = undefined;
  }
  if (view.as_dealt && you !== null) seen.deal.dealt ??= { seat: you, hand: view.hand };
  if (view.drawn && !view.taken && !view.rebuilds) seen.deal.draws[view.stock] ??= view.drawn;
}
