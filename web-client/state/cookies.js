// A second copy of the browser's secrets, in cookies that the server sets: Safari deletes all else after a week.

import { address } from "../net/address.js";

const TIMEOUT = 4000;

/** One exchange at a time, so that an earlier answer never undoes a later change. @type {Promise<unknown>} */
let latest = Promise.resolve();

/**
 * Hands over secrets by name, an empty one to forget it, and gives all that are kept: none if the server is out of reach.
 * What could not be handed over goes with the next exchange.
 * @param {Record<string, string>} changes @returns {Promise<Record<string, string>>}
 */
export function exchangeSecrets(changes) {
  const secure = location.protocol === "https:";
  const path = new URL(address("seats")).pathname;
  const exchange = async () => {
    for (const [name, secret] of Object.entries(changes)) {
      // biome-ignore lint/suspicious/noDocumentCookie: Safari has no Cookie Store before version 18.4
      document.cookie = `put.${name}=${secret}; Max-Age=604800; Path=${path}; SameSite=Strict${secure ? "; Secure" : ""}`;
    }
    const timeout = new AbortController();
    setTimeout(() => timeout.abort(), TIMEOUT);
    const response = await fetch(secure ? `${path}?secure` : path, { signal: timeout.signal, keepalive: true });
    return response.json();
  };
  const kept = latest.then(exchange).catch(() => ({}));
  latest = kept;
  return kept;
}
