// Has the server check a record, which it gets compressed and in parts. docs/records.md has the limits.

import { gzipSync, strFromU8, strToU8 } from "fflate";
import { Refusal, request } from "../../net/socket.js";

/** In base64 this fits one request. */
const PART = 11_000;

/** @typedef {{verdict: "right" | "wrong" | "not_a_record" | "too_large" | "failed", round?: number, step?: number}} Verdict */

/** @param {object} record as the page has read it, so that the server checks what is shown @returns {Promise<Verdict>} */
export async function verdictOn(record) {
  const file = gzipSync(strToU8(JSON.stringify(record)));
  try {
    for (let offset = 0; ; offset += PART) {
      const more = offset + PART < file.length;
      const data = btoa(strFromU8(file.subarray(offset, offset + PART), true));
      const reply = await request("verify", { data, offset, more });
      if (!more) return reply;
    }
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    return { verdict: "why" in refusal.details ? "too_large" : "failed" };
  }
}
