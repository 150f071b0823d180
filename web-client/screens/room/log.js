// The log beside the piles: what happened since one's last turn; for a watcher, the last dozen lines.

import { t } from "../../i18n/words.js";
/** @import {TableEvent, View} from "../../net/wire.js" */
import { personOf } from "../../store/people.js";
import { state } from "../../store/state.js";
import { h } from "../../ui/dom.js";
import { faceElement } from "../../ui/faces.js";
/** @import {Line} from "./narration.js" */
import { isTalk, lineElement, narrate } from "./narration.js";

const SHOWN = 12;

/** @param {Line} line @param {View} view */
function withFace(line, view) {
  const element = lineElement(line);
  const face = line.who ? personOf(view, line.person)?.face : null;
  if (typeof face !== "number") return element;
  element.classList.add("faced");
  element.prepend(h("span", { class: "gutter" }, faceElement(face)));
  return element;
}

/** @param {View} view */
export function tableLog(view) {
  const isOwnMove = (/** @type {TableEvent} */ event) =>
    event.person === view.me && !event.stand_in && !isTalk(event) && event.type !== "notice";
  const start = state.events.findLastIndex(
    (event) => event.type === "dealt" || (event.type === "discarded" && isOwnMove(event)),
  );
  const events = state.events.slice(Math.max(0, start)).filter((event) => !isOwnMove(event));
  const lastWord = events.findLast(isTalk);
  const told = events.filter((event) => !isTalk(event) || event === lastWord);
  const lines = narrate(told, view)
    .slice(-SHOWN)
    .map((line) => withFace(line, view));
  return h("section", { class: "log", key: "log", "aria-label": t.log, tabindex: 0 }, h("ol", {}, lines));
}
