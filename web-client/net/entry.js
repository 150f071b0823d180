// Reads the links and codes that lead into a room, as they are pasted or typed.

import { address } from "./address.js";

/** A one-time code, alone or after its room's. No code has 0, 1, I, L or O. */
const ONE_TIME = /^([^01ILO]{6})?([^01ILO]{8})$/;

/** @param {string} text */
const bare = (text) => text.replace(/%20|[^\p{L}\p{N}]/gu, "").toUpperCase();

/**
 * `room` is empty if the text is a one-time code alone. Whether there is such a room, only the server can say.
 * @param {string} text @returns {{room: string, personal?: string, oneTime?: string}}
 */
export function readEntry(text) {
  const linked = text.match(/^.*\/r\/([\w%-]*)/im)?.[1];
  if (linked !== undefined) {
    const personal = text.match(/#me=(\w+)/)?.[1];
    return { room: bare(linked) || text, personal, oneTime: text.match(/#move=(\w+)/)?.[1] };
  }
  const [, room = "", oneTime] = bare(text).match(ONE_TIME) ?? [];
  return oneTime ? { room, oneTime } : { room: bare(text) || text };
}

/** The link that says the same. @param {ReturnType<typeof readEntry>} entry */
export const addressOf = ({ room, personal, oneTime }) =>
  address(`r/${room}${personal ? `#me=${personal}` : oneTime ? `#move=${oneTime}` : ""}`);
