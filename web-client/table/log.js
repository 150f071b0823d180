// The log beside the piles: what happened since one's last turn; for a watcher, the last dozen lines.

import { t } from "../i18n/words.js";
import { personOf } from "../state/people.js";
import { h, pure } from "../ui/dom.js";
import { faceElement } from "../ui/faces.js";
import { isTalk, lineElement, narrate } from "./narration.js";

/** @import {TableEvent, View} from "../net/wire.js" */
/** @import {Line} from "./narration.js" */

const SHOWN = 12;

/** @param {Line} line @param {View} view */
function withFace(line, view) {
  const face = line.who ? personOf(view, line.person)?.face : null;
  return lineElement(line, typeof face === "number" && h("span", { class: "gutter" }, faceElement(face)));
}

/** @param {{view: View, all: TableEvent[]}} props */
function log({ view, all }) {
  const isOwnMove = (/** @type {TableEvent} */ event) =>
    event.person === view.me && !event.stand_in && !isTalk(event) && event.type !== "notice";
  const start = all.findLastIndex(
    (event) => event.type === "dealt" || (event.type === "discarded" && isOwnMove(event)),
  );
  const events = all.slice(Math.max(0, start)).filter((event) => !isOwnMove(event));
  const lastWord = events.findLast(isTalk);
  const told = events.filter((event) => !isTalk(event) || event === lastWord);
  const lines = narrate(told, view)
    .slice(-SHOWN)
    .map((line) => withFace(line, view));
  return h("section", { class: "log", key: "log", "aria-label": t.log, tabindex: 0 }, h("ol", {}, lines));
}

export const Log = pure(log);
