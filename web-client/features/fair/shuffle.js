// The order of the cards from a revealed secret, as docs/records.md lays down.

import { hmac, sha256 } from "./sha256.js";

/** @import {Card} from "../../net/wire.js" */
/** @import {Layout} from "../../table/game.js" */

/** @typedef {{secret: string, contributions: (string | null)[]}} Inputs */

const TAG = "rummy-table/1/";
const DECK = [..."CDHS"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));

/** @param {string} hex */
const bytesOf = (hex) => (hex.match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16));

/** @param {string} secret in hex */
export const hashOf = (secret) =>
  sha256(bytesOf(secret))
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");

/** @param {number[]} seed @param {string} label @returns {Generator<number, never>} */
function* stream(seed, label) {
  for (let block = 0; ; block++) {
    const bytes = new DataView(Uint8Array.from(hmac(seed, `${TAG}${label}/${block}`)).buffer);
    for (let at = 0; at < 32; at += 4) yield bytes.getUint32(at);
  }
}

/** @param {number} n @param {Generator<number, never>} numbers */
function below(n, numbers) {
  for (;;) {
    const { value } = numbers.next();
    if (value < 2 ** 32 - (2 ** 32 % n)) return value % n;
  }
}

/**
 * The whole pack as it was dealt, first card first.
 * @param {Inputs} inputs @param {number} decks @param {number} jokers
 * @returns {Card[]}
 */
export function shuffledPack({ secret, contributions }, decks, jokers) {
  const parts = contributions.map((given, seat) => (given ? `/${seat}:${given}` : "")).join("");
  const numbers = stream(hmac(bytesOf(secret), `${TAG}seed${parts}`), "deal");
  const pack = [...Array(decks).fill(DECK).flat(), ...Array(jokers).fill("JK")];
  for (let i = pack.length - 1; i > 0; i--) {
    const j = below(i + 1, numbers);
    [pack[i], pack[j]] = [pack[j], pack[i]];
  }
  return pack;
}

/**
 * The hands, the card turned up and the stock, top first.
 * @param {Inputs} inputs @param {Layout} layout @param {number} dealer
 * @returns {{hands: Card[][], upcard: Card | null, stock: Card[]}}
 */
export function dealFrom(inputs, { decks, jokers, cards, extraCard, noUpcard }, dealer) {
  const pack = shuffledPack(inputs, decks, jokers);
  const hands = inputs.contributions.map(() => pack.splice(0, cards));
  if (noUpcard) return { hands, upcard: null, stock: pack };
  const [next, ...stock] = pack;
  if (extraCard) hands[(dealer + 1) % hands.length].push(next);
  return { hands, upcard: extraCard ? null : next, stock };
}

/** In any order. @param {Card[]} one @param {Card[]} other */
export const sameCards = (one, other) => [...one].sort().join() === [...other].sort().join();
