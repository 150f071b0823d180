// The ways to a record: replay the room's, replay a saved file, or download one. Each reports its own trouble.

import { explain, language, t } from "../../i18n/words.js";
import { Refusal, request } from "../../net/socket.js";
import { current, state } from "../../state/state.js";
import { choose } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { download } from "../../ui/download.js";
import { audit } from "./audit.js";
import words from "./en.js";
import { showReplay } from "./player.js";
import { checked, LARGEST_MIB, readFile, Unreadable } from "./record.js";

/** @import {Sitter} from "./record.js" */

/** @type {Promise<void> | null} */
let underWay = null;

/** @param {string} why */
function showTrouble(why) {
  const body = h("p", { role: "alert" }, why);
  choose({ title: words.cannotOpen, body, choices: [{ label: t.close, value: null }] });
}

/** A second tap, while the record is on its way, does nothing. @param {() => Promise<void>} job */
function attempt(job) {
  underWay ??= job()
    .catch((trouble) => {
      if (trouble instanceof Refusal) return showTrouble(explain(trouble));
      if (!(trouble instanceof Unreadable)) throw trouble;
      showTrouble(words.unreadable[trouble.why]({ ...trouble.where, limit: LARGEST_MIB }));
    })
    .finally(() => {
      underWay = null;
    });
  return underWay;
}

/** Without this a tap while offline would open the replay whenever the line came back. @param {number} [match] */
async function fetchRecord(match) {
  if (state.trouble) throw new Refusal({ code: "unavailable" });
  /** @type {{record: object, sitters?: Sitter[]}} */
  const { record, sitters = [] } = await request("record", { match });
  return { record, sitters };
}

/** @param {{round?: number, match?: number}} [which] by default the last finished round of the present match */
export const openReplay = ({ round, match } = {}) =>
  attempt(async () => {
    const { me, match: present } = current();
    const fetched = await fetchRecord(match);
    const [record, game] = await checked({ ...fetched.record, sitters: fetched.sitters });
    // The match is named, since a rematch may begin while the replay is open.
    const asked = { match: match ?? present, lang: language };
    /** @param {number} number */
    const review = async (number) => (await request("review", { ...asked, round: number })).marks;
    showReplay({ record, game, round: round ?? (match ? 1 : undefined), me, review });
  });

/** @param {object} given by the server, of a round that was not played at this table */
export const showRecord = (given) =>
  attempt(async () => {
    const [record, game] = await checked(given);
    showReplay({ record, game, me: -1 });
  });

/** @param {Blob} file */
export const openRecordFile = (file) =>
  attempt(async () => {
    const [record, game] = await checked(await readFile(file));
    showReplay({ record, game, round: 1, file: { flaw: await audit(record) } });
  });

/** @param {{match?: number}} [which] by default the present match */
export const downloadRecord = ({ match } = {}) =>
  attempt(async () => {
    const { record, sitters } = await fetchRecord(match);
    await checked(record);
    // A round names those who sat at its deal. The file adds those who took a seat over later.
    const takeovers = sitters
      .filter(({ step }) => step > 0)
      .map(({ round, step, seat, name, bot }) => ({ round, step, seat, name, bot }));
    const written = JSON.stringify(takeovers.length ? { ...record, sitters: takeovers } : record);
    // Swedish writes the local time as 2026-12-25 14:05.
    const now = new Date().toLocaleString("sv", { dateStyle: "short", timeStyle: "short" }).replace(/\D/g, "-");
    download(`rummy-${now}.json`, "application/json", written);
  });
