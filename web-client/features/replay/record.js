// Reads a record (docs/records.md) without trusting it, and lays out each round position by position, with no rule.

import { firstUnknown } from "../house-rules/switches.js";
import { loadReplay } from "./game.js";
import * as is from "./shapes.js";

/** @import {GameReplay} from "./game.js" */
/** @import {Action, Card, Meld, Rules} from "../../net/wire.js" */

/**
 * @typedef {{top: Card | null, count: number, cards?: Card[]}} Discards
 * @typedef {{seat: number, action: Action, gained: Card[], lost: Card[], stock: number, discard: Discards,
 *   melds: Meld[] | null, rebuilt: Card[] | null, others?: {seat: number, gained: Card[]}[], public?: any}} Step
 * @typedef {{name: string, bot: string | null, person?: number, face?: number}} Player
 * @typedef {Player & {round: number, step: number, seat: number}} Sitter who played a seat from that step on
 * @typedef {{round: number, dealer: number, seats: Player[], hash: string, secret: string,
 *   contributions: (string | null)[], deal: {hands: Card[][], discard: Card | null, stock: Card[]}, steps: Step[],
 *   result: any, scores: number[]}} Round
 * @typedef {{rules: Rules, rounds: Round[], champion: number | null, sitters?: Sitter[]}} MatchRecord
 * @typedef {{hands: Card[][], stock: number, discard: Discards, melds: Meld[], public?: any}} Position
 */

export const LARGEST_MIB = 32;
const VERSIONS = [1, 2];

export class Unreadable extends Error {
  /** @param {"large" | "foreign" | "cut" | "newer" | "empty" | "broken"} why @param {{round?: number, step?: number}} [where] */
  constructor(why, where = {}) {
    super(why);
    this.why = why;
    this.where = where;
  }
}

/** What the round adds to each score. The first release's records know it only by its older name.
 * @param {{gains?: number[], penalties: number[]}} result */
export const gainsOf = ({ penalties, gains = penalties }) => gains;

/** @param {any} round @param {number} number @param {number} seats @param {GameReplay} game */
function checkRound(round, number, seats, game) {
  const seat = is.seatOf(seats);
  const own = game.shapes(seats);
  const hands = is.perSeat(seats, is.cards);
  const scores = is.perSeat(seats, is.whole);
  const shared = is.shape({ winner: is.nullable(seat), hands });
  const sound = is.shape({
    round: is.count,
    dealer: seat,
    seats: is.perSeat(seats, is.shape({ name: is.text })),
    hash: is.text,
    secret: is.text,
    contributions: is.perSeat(seats, is.nullable(is.text)),
    deal: is.shape({ hands, discard: is.nullable(is.card), stock: is.cards }),
    steps: (steps) => Array.isArray(steps) && steps.length > 0,
    result: (result) => shared(result) && scores(gainsOf(result)) && own.result(result),
    scores,
  });
  if (!sound(round)) throw new Unreadable("broken", { round: number });
  const soundStep = is.shape({
    seat,
    action: (action) => is.oneOf(Object.keys(game.MOVES))(action?.type) && game.MOVES[action.type].sound(action),
    gained: is.cards,
    lost: is.cards,
    others: is.optional(is.list(is.shape({ seat, gained: is.cards }))),
    stock: is.count,
    discard: is.shape({ top: is.nullable(is.card), count: is.count, cards: is.optional(is.cards) }),
    melds: is.nullable(is.list(is.shape({ owner: is.nullable(seat), cards: is.cards, stands_for: is.cards }))),
    rebuilt: is.nullable(is.cards),
  });
  const step = round.steps.findIndex((/** @type {unknown} */ each) => !(soundStep(each) && (own.step?.(each) ?? true)));
  if (step >= 0) throw new Unreadable("broken", { round: number, step: step + 1 });
  positions(round);
}

/** The record, once it is safe to draw, and its game. @param {any} data @returns {Promise<[MatchRecord, GameReplay]>} */
export async function checked(data) {
  if (data?.format !== "rummy-table-record") throw new Unreadable("foreign");
  if (is.count(data.version) && data.version > Math.max(...VERSIONS)) throw new Unreadable("newer");
  const outline = is.shape({
    version: is.oneOf(VERSIONS),
    rules: is.shape({ preset: is.text }),
    rounds: Array.isArray,
  });
  if (!outline(data)) throw new Unreadable("broken");
  if (firstUnknown(data.rules)) throw new Unreadable("newer");
  if (!data.rounds.length) throw new Unreadable("empty");
  const game = await loadReplay(data.rules);
  const seats = data.rounds[0]?.seats?.length;
  for (const [at, round] of data.rounds.entries()) checkRound(round, at + 1, seats, game);
  const sitter = is.shape({
    round: is.count,
    step: is.count,
    seat: is.seatOf(seats),
    name: is.text,
    face: is.optional(is.nullable(is.count)),
  });
  const rest = is.shape({ champion: is.nullable(is.seatOf(seats)), sitters: is.optional(is.list(sitter, Infinity)) });
  if (!rest(data)) throw new Unreadable("broken");
  return [data, game];
}

/** The file's JSON, as yet unchecked. @param {Blob} file @returns {Promise<unknown>} */
export async function readFile(file) {
  if (file.size > LARGEST_MIB * 2 ** 20) throw new Unreadable("large");
  const written = await file.text().catch(() => "");
  try {
    return JSON.parse(written);
  } catch {
    throw new Unreadable(/"format"\s*:\s*"rummy-table-record"/.test(written) ? "cut" : "foreign");
  }
}

/** All the cards that a seat gets in a step, whoever made it. @param {Step} step @param {number} seat */
export const gainedBy = (step, seat) =>
  [step, ...(step.others ?? [])].flatMap((each) => (each.seat === seat ? each.gained : []));

/** The deal, and the position after each step. @param {Round} round @returns {Position[]} */
export function positions({ round, deal, steps }) {
  const turnedUp = deal.discard ? [deal.discard] : [];
  const pile = { top: deal.discard, count: turnedUp.length, cards: steps[0].discard.cards && turnedUp };
  /** @type {Position[]} */
  const all = [{ hands: deal.hands, stock: deal.stock.length, discard: pile, melds: [] }];
  for (const [at, step] of steps.entries()) {
    const hands = all[at].hands.map((hand, seat) => [...hand, ...gainedBy(step, seat)]);
    const own = hands[step.seat];
    const held = step.lost.every((gone) => own.includes(gone) && own.splice(own.indexOf(gone), 1));
    if (!held || hands.flat().length > is.LARGEST_PACK) throw new Unreadable("broken", { round, step: at + 1 });
    const { stock, discard, melds } = step;
    all.push({ hands, stock, discard, melds: melds ?? all[at].melds, public: step.public });
  }
  return all;
}

/** Who plays each seat when the step with this index is made.
 * @param {MatchRecord} record @param {Round} round @param {number} step @returns {Player[]} */
export function playersAt({ sitters = [] }, round, step) {
  const seated = sitters.filter((each) => each.round === round.round && each.step <= step);
  return round.seats.map((first, seat) => seated.findLast((each) => each.seat === seat) ?? first);
}
