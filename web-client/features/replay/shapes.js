// Checks of the shape of JSON that nobody vouches for.

/** @typedef {(value: any) => boolean} Check */

export const LARGEST_PACK = 3 * (52 + 3);

/** @param {Check} item @param {number} [most] @returns {Check} */
export const list =
  (item, most = LARGEST_PACK) =>
  (value) =>
    Array.isArray(value) && value.length <= most && value.every(item);

/** @param {Record<string, Check>} fields @returns {Check} */
export const shape = (fields) => (value) =>
  Boolean(value) && Object.entries(fields).every(([name, check]) => check(value[name]));

/** @param {Check} check @returns {Check} */
export const nullable = (check) => (value) => value === null || check(value);

/** @param {Check} check @returns {Check} */
export const optional = (check) => (value) => value === undefined || check(value);

/** @param {unknown[]} values @returns {Check} */
export const oneOf = (values) => (value) => values.includes(value);

/** @param {number} seats @returns {Check} */
export const seatOf = (seats) => (value) => count(value) && value < seats;

/** @param {number} seats @param {Check} item @returns {Check} */
export const perSeat = (seats, item) => (value) => list(item, 6)(value) && value.length === seats;

/** @type {Check} */
export const whole = (value) => Number.isSafeInteger(value);

/** @type {Check} */
export const count = (value) => whole(value) && value >= 0;

/** @type {Check} */
export const text = (value) => typeof value === "string" && value.length <= 200;

/** @type {Check} */
export const card = (value) => text(value) && /^([A2-9TJQK][CDHS]|JK)$/.test(value);

export const cards = list(card);
