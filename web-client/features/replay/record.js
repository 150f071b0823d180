// Reads a record (docs/records.md) without trusting it, and lays out each round position by position, with no rule.

/** @import {Action, Card, Meld, Result} from "../../net/wire.js" */

/**
 * @typedef {{top: Card | null, count: number}} Pile
 * @typedef {{seat: number, action: Action, gained: Card[], lost: Card[], stock: number, discard: Pile,
 *   melds: Meld[] | null, rebuilt: Card[] | null}} Step
 * @typedef {{round: number, dealer: number, seats: {name: string, bot: string | null}[],
 *   deal: {hands: Card[][], discard: Card, stock: Card[]}, steps: Step[], result: Result, scores: number[]}} Round
 * @typedef {{rounds: Round[], champion: number | null}} MatchRecord
 * @typedef {{hands: Card[][], stock: number, discard: Pile, melds: Meld[]}} Position
 */

export const LARGEST_MIB = 32;
const VERSION = 1;
const LARGEST_PACK = 110;

export class Unreadable extends Error {
  /** @param {"large" | "foreign" | "cut" | "newer" | "empty" | "broken"} why @param {{round?: number, step?: number}} [where] */
  constructor(why, where = {}) {
    super(why);
    this.why = why;
    this.where = where;
  }
}

/** @typedef {(value: any) => boolean} Check */

/** @param {Check} item @param {number} [most] @returns {Check} */
const list =
  (item, most = LARGEST_PACK) =>
  (value) =>
    Array.isArray(value) && value.length <= most && value.every(item);
/** @param {Record<string, Check>} fields @returns {Check} */
const shape = (fields) => (value) =>
  Boolean(value) && Object.entries(fields).every(([name, check]) => check(value[name]));
/** @param {Check} check @returns {Check} */
const maybe = (check) => (value) => value === null || check(value);
/** @type {Check} */
const count = (value) => Number.isSafeInteger(value) && value >= 0;
/** @type {Check} */
const text = (value) => typeof value === "string" && value.length <= 200;
/** @type {Check} */
const card = (value) => text(value) && /^([A2-9TJQK][CDHS]|JK)$/.test(value);
const cards = list(card);

/** @type {Map<unknown, Check>} */
const ACTIONS = new Map([
  ["draw", ({ from }) => from === "stock" || from === "discard"],
  ["meld", shape({ melds: list(cards) })],
  ["lay_off", shape({ card, meld: count })],
  ["swap", shape({ card, meld: count })],
  ["discard", shape({ card })],
  ["return_joker", () => true],
  ["undo", () => true],
]);

/** @param {any} round @param {number} number */
function checkRound(round, number) {
  const seats = round?.seats?.length;
  /** @type {Check} */
  const seat = (value) => count(value) && value < seats;
  /** @param {Check} item @returns {Check} */
  const perSeat = (item) => (value) => list(item, 6)(value) && value.length === seats;
  /** @type {Check} */
  const ending = (value) => ["out", "rummy", "stock", "stalemate"].includes(value);
  const sound = shape({
    round: count,
    dealer: seat,
    seats: perSeat(shape({ name: text })),
    deal: shape({ hands: perSeat(cards), discard: card, stock: cards }),
    steps: Array.isArray,
    result: shape({ ending, winner: maybe(seat), penalties: perSeat(count) }),
    scores: perSeat(count),
  });
  if (!sound(round)) throw new Unreadable("broken", { round: number });
  const soundStep = shape({
    seat,
    action: (action) => ACTIONS.get(action?.type)?.(action) ?? false,
    gained: cards,
    lost: cards,
    stock: count,
    discard: shape({ top: maybe(card), count }),
    melds: maybe(list(shape({ owner: maybe(seat), cards, stands_for: cards }))),
  });
  const step = round.steps.findIndex((/** @type {unknown} */ each) => !soundStep(each));
  if (step >= 0) throw new Unreadable("broken", { round: number, step: step + 1 });
  positions(round);
}

/** @param {any} data @returns {MatchRecord} */
export function checked(data) {
  if (data?.format !== "rummy-table-record") throw new Unreadable("foreign");
  if (count(data.version) && data.version > VERSION) throw new Unreadable("newer");
  if (data.version !== VERSION || !Array.isArray(data.rounds)) throw new Unreadable("broken");
  if (!data.rounds.length) throw new Unreadable("empty");
  for (const [at, round] of data.rounds.entries()) checkRound(round, at + 1);
  if (data.champion !== null && !(count(data.champion) && data.rounds.at(-1).seats[data.champion])) {
    throw new Unreadable("broken");
  }
  return data;
}

/** @param {Blob} file */
export async function readRecord(file) {
  if (file.size > LARGEST_MIB * 2 ** 20) throw new Unreadable("large");
  const written = await file.text().catch(() => "");
  let data;
  try {
    data = JSON.parse(written);
  } catch {
    throw new Unreadable(/"format"\s*:\s*"rummy-table-record"/.test(written) ? "cut" : "foreign");
  }
  return checked(data);
}

/** The deal, and the position after each step. @param {Round} round @returns {Position[]} */
export function positions({ round, deal, steps }) {
  /** @type {Position[]} */
  const all = [{ hands: deal.hands, stock: deal.stock.length, discard: { top: deal.discard, count: 1 }, melds: [] }];
  for (const [at, { seat, gained, lost, stock, discard, melds }] of steps.entries()) {
    const hand = [...all[at].hands[seat], ...gained];
    const held = lost.every((gone) => hand.includes(gone) && hand.splice(hand.indexOf(gone), 1));
    if (!held || hand.length > LARGEST_PACK) throw new Unreadable("broken", { round, step: at + 1 });
    const hands = all[at].hands.map((other, each) => (each === seat ? hand : other));
    all.push({ hands, stock, discard, melds: melds ?? all[at].melds });
  }
  return all;
}
