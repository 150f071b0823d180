// Adds this browser's randomness to each shuffle, and remembers what it was shown, for check.js.

import { request } from "../../net/socket.js";
import { current } from "../../state/state.js";
import { recall, remember } from "../../state/storage.js";
import { isMove, kindOf } from "../../table/events.js";

/** @import {Deal, Seen} from "./check.js" */
/** @import {Request, TableEvent, View} from "../../net/wire.js" */

/** The seat and the contribution that were last sent for it. */
let sent = "";

const randomHex = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(32)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** @param {View} view @param {Request} request */
export function witness(view, request) {
  if (view.daily) return;
  const { room, match = 0, round, you, next_hash: hash } = view;
  const all = recall("deals", /** @type {Seen[]} */ ([]));
  const seen = all.find((each) => each.room === room) ?? { room };
  const before = JSON.stringify(seen);
  if (view.status !== "lobby") noteDeal(seen, view);
  if (hash) {
    // When a match is ended between two rounds, the same hash stands for the first deal of the next.
    const due = view.status === "round_over" ? { match, round: round + 1 } : { match: match + 1, round: 1 };
    seen.next = { ...due, hash, random: seen.next?.hash === hash ? seen.next.random : randomHex() };
  }
  if (JSON.stringify(seen) !== before) remember("deals", [seen, ...all.filter((each) => each !== seen)].slice(0, 20));
  const random = seen.next?.random;
  if (!hash || you === null || sent === `${you}/${random}`) return;
  sent = `${you}/${random}`;
  request("contribute", { hash, random }).catch(() => {
    sent = "";
  });
}

/** @param {Seen} seen @param {View} view */
function noteDeal(seen, view) {
  const { match, round, you, events } = view;
  if (seen.deal?.match !== match || seen.deal.round !== round) {
    const { next } = seen;
    const due = next && (next.hash === view.hash || (next.match === match && next.round === round));
    // A person who left just after the deal is a bot by now, and contributed rightly.
    const at = events.findIndex((event) => event.type === "dealt" && event.round === round);
    const changed = events.slice(at).map((event) => event.type === "notice" && event.seat);
    const bots = view.seats.flatMap((seat, n) => (at >= 0 && seat?.bot && !changed.includes(n) ? n : []));
    seen.deal = { ...(due && next), match, round, bots, draws: {} };
    seen.next = undefined;
  }
  if (view.as_dealt && you !== null) seen.deal.dealt ??= { seat: you, hand: view.hand };
  if (!view.rebuilds) noteDraws(seen.deal.draws, view);
}

/**
 * A card's place is the number left under it. Others may have had cards from the stock since, out of turn.
 * @param {Deal["draws"]} draws @param {View} view
 */
function noteDraws(draws, view) {
  const fromStock = (/** @type {TableEvent} */ event) => kindOf(event, view).fromStock;
  const own = view.events.findLast((event) => "seat" in event && event.seat === view.you && isMove(event));
  const at = view.events.findLastIndex((event) => event === own || event.type === "dealt");
  if (!own || view.events[at] !== own || !fromStock(own)) return;
  const card = own.type === "drew" ? view.drawn : view.hand.at(-1);
  if (card) draws[view.stock + view.events.slice(at + 1).filter(fromStock).length] ??= card;
}

/** Sends a request that can lead to a deal, after one's own randomness. @param {string} type @param {object} [fields] */
export function witnessed(type, fields) {
  // The server takes a connection's requests in order, so the second need not wait for the first's answer.
  witness(current(), request);
  return request(type, fields);
}
