// The ways to a record: replay the room's, replay a saved file, or download one. Each reports its own trouble.

import { explain, language, t, wordsOf } from "../../i18n/words.js";
import { request } from "../../net/socket.js";
import { state } from "../../store/state.js";
import { choose } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { showReplay } from "./player.js";
import { checked, LARGEST_MIB, readRecord, Unreadable } from "./record.js";

/** @typedef {typeof import("./en.js").default} Words */

/** @type {Words} */
const words = wordsOf("features/replay");

let busy = false;

/** A second tap, while the record is on its way, does nothing. @param {(words: Words) => Promise<void>} job */
async function attempt(job) {
  if (busy) return;
  busy = true;
  try {
    await job(words).catch((trouble) => {
      const unreadable = trouble instanceof Unreadable;
      if (!unreadable && !trouble.code) throw trouble;
      const why = unreadable
        ? words.unreadable[trouble.why]({ ...trouble.where, limit: LARGEST_MIB })
        : explain(trouble);
      choose({
        title: words.cannotOpen,
        body: h("p", { role: "alert" }, why),
        choices: [{ label: t.close, value: null }],
      });
    });
  } finally {
    busy = false;
  }
}

/** @param {{round?: number, match?: number}} [which] by default the last finished round of the present match */
export const openReplay = ({ round = 0, match } = {}) =>
  attempt(async (words) => {
    const record = checked((await request("record", { match })).record);
    const you = match ? null : (state.view?.you ?? null);
    /** @param {number} number */
    const review = async (number) => (await request("review", { round: number, lang: language })).marks;
    showReplay({ record, round, you, review: you === null ? null : review, words });
  });

/** @param {Blob} file */
export const openRecordFile = (file) =>
  attempt(async (words) => showReplay({ record: await readRecord(file), round: 1, you: null, review: null, words }));

/** @param {{match?: number}} [which] */
export const downloadRecord = ({ match } = {}) =>
  attempt(async () => {
    const record = checked((await request("record", { match })).record);
    const href = URL.createObjectURL(new Blob([JSON.stringify(record)], { type: "application/json" }));
    // Swedish writes the local time as 2026-12-25 14:05.
    const now = new Date().toLocaleString("sv", { dateStyle: "short", timeStyle: "short" }).replace(/\D/g, "-");
    h("a", { href, download: `rummy-${now}.json` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
