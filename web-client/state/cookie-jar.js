// A list as compressed text in a few cookies, each at an address of its own. net/kept_cookies.py is the server's side.

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { address } from "../net/address.js";

const MOST_PIECES = 6;
/** The first piece has their number and a dot before it. */
const PIECE = 2990;

/** @param {string} name @param {number} piece @param {Record<string, string>} [headers] */
async function exchange(name, piece, headers) {
  const query = location.protocol === "https:" ? "?secure" : "";
  const response = await fetch(address(`kept/${name}-${piece}/${query}`), { headers, keepalive: true });
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return response.text();
}

/** @param {unknown[]} list */
function asText(list) {
  const bytes = deflateSync(strToU8(JSON.stringify(list)), { level: 9 });
  return btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Rejects if the server is out of reach. @param {string} name @returns {Promise<unknown[]>} */
export async function read(name) {
  const [count, first] = (await exchange(name, 0)).split(".");
  const later = Array.from({ length: Math.min(Number(count), MOST_PIECES) - 1 }, (_, at) => exchange(name, at + 1));
  const text = [first, ...(await Promise.all(later))].join("").replaceAll("-", "+").replaceAll("_", "/");
  try {
    return JSON.parse(strFromU8(inflateSync(strToU8(atob(text), true))));
  } catch {
    return [];
  }
}

/** As much of the list's beginning as fits. @param {string} name @param {unknown[]} list @returns {Promise<unknown>} */
export function write(name, list) {
  const text = asText(list);
  const count = Math.ceil(text.length / PIECE);
  if (count > MOST_PIECES) return write(name, list.slice(0, list.length * 0.9));
  const pieces = Array.from({ length: count }, (_, at) => text.slice(at * PIECE, (at + 1) * PIECE));
  return Promise.all(pieces.map((piece, at) => exchange(name, at, { "X-Keep": at ? piece : `${count}.${piece}` })));
}
