// Holds a finished round's revealed shuffle against what this browser saw before and during the round.

import { allSwitches } from "../../net/config.js";
import { recall } from "../../state/storage.js";
import { gameOf } from "../../table/games.js";
import { dealFrom, hashOf, sameCards } from "./shuffle.js";

/** @import {Card, View} from "../../net/wire.js" */

/**
 * What witness.js keeps of a room. Browsers hold these, so fields may be added but never changed.
 * @typedef {object} Seen
 * @property {string} room
 * @property {{match: number, round: number, hash: string, random: string}} [next] the deal to come
 * @property {Deal} [deal] the latest one
 *
 * @typedef {object} Deal
 * @property {number} match
 * @property {number} round
 * @property {string} [hash] as shown before the deal
 * @property {string} [random] this browser's contribution
 * @property {number[]} bots the seats known to have been bots' at the deal
 * @property {{seat: number, hand: Card[]}} [dealt]
 * @property {Record<number, Card>} draws one's cards from the first stock, by how many were left under each
 */

/** Each is true if it holds, false if it is broken, and null if this browser cannot tell.
 * @typedef {{hash: boolean | null, share: boolean | null, bots: boolean | null, cards: boolean | null}} Findings */

/** @param {View} view @param {NonNullable<View["shuffle"]>} shuffle */
export function checkDeal(view, shuffle) {
  const kept = recall("deals", /** @type {Seen[]} */ ([])).find(({ room }) => room === view.room)?.deal;
  const deal = kept?.match === view.match && kept.round === view.round ? kept : undefined;
  const hash = hashOf(shuffle.secret);
  const layout = gameOf(view).deal.layout(allSwitches(view.rules), shuffle.contributions.length, view.round);
  /** @type {Findings} */
  const findings = {
    hash: hash === view.hash && (deal?.hash ? hash === deal.hash : null),
    share: (deal?.random && shuffle.contributions.includes(deal.random)) || null,
    bots: deal?.bots.length ? deal.bots.every((seat) => !shuffle.contributions[seat]) : null,
    cards: deal ? cardsAgree(deal, dealFrom(shuffle, layout, view.dealer)) : null,
  };
  return { verdict: verdict(findings), findings, hash: deal?.hash ?? view.hash, random: deal?.random };
}

/** @param {Deal} deal @param {ReturnType<typeof dealFrom>} due */
function cardsAgree({ dealt, draws }, { hands, stock }) {
  if (Object.entries(draws).some(([under, card]) => stock.at(-1 - Number(under)) !== card)) return false;
  return dealt ? sameCards(hands[dealt.seat], dealt.hand) : null;
}

/** @param {Findings} findings @returns {"failed" | "unseen" | "unused" | "checked"} */
function verdict(findings) {
  if (Object.values(findings).includes(false)) return "failed";
  if (!findings.hash || !findings.cards) return "unseen";
  return findings.share ? "checked" : "unused";
}
