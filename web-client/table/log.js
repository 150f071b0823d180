// The log beside the piles: what happened since one's last turn; for a watcher, the last dozen lines.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../i18n/words.js";
import { openLiveDialog } from "../state/live-dialog.js";
import { personOf } from "../state/people.js";
import { state } from "../state/state.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { faceElement } from "../ui/faces.js";
import { kindOf } from "./events.js";
import words from "./log.en.js";
import { isTalk, lineElement, narrate } from "./narration.js";

/** @import {TableEvent, View} from "../net/wire.js" */

const SHOWN = 12;

/** The lines since one's own last turn. @param {View} view @param {TableEvent[]} all */
function linesOf(view, all) {
  const isOwnMove = (/** @type {TableEvent} */ event) =>
    event.person === view.me && !event.stand_in && !isTalk(event) && event.type !== "notice";
  const start = all.findLastIndex(
    (event) => event.type === "dealt" || (isOwnMove(event) && kindOf(event, view).endsTurn?.(view)),
  );
  const events = all.slice(Math.max(0, start)).filter((event) => !isOwnMove(event));
  const lastWord = events.findLast(isTalk);
  const told = events.filter((event) => !isTalk(event) || event === lastWord);
  return narrate(told, view)
    .slice(-SHOWN)
    .map((line) => {
      const face = line.who ? personOf(view, line.person)?.face : null;
      return lineElement(line, typeof face === "number" && h("span", { class: "gutter" }, faceElement(face)));
    });
}

const openLog = () => openLiveDialog(t.log, (view) => [h("ol", { class: "lines" }, linesOf(view, state.events))]);

/** How many lines do not show whole. @param {HTMLElement} list */
const countCut = (list) =>
  [.../** @type {HTMLCollectionOf<HTMLElement>} */ (list.children)].filter(
    (line) => line.offsetLeft >= list.offsetWidth || line.scrollHeight > line.clientHeight + 2,
  ).length;

/** It shows as many of the newest lines as fit whole, and counts the others. @param {{view: View, all: TableEvent[]}} props */
export function Log({ view, all }) {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  const [cut, setCut] = useState(0);
  const lines = useMemo(() => linesOf(view, all), [view, all]);
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (list.current);
    // It reports at once too, when the page has been laid out anyway.
    const resizes = new ResizeObserver(() => setCut(countCut(element)));
    resizes.observe(element);
    return () => resizes.disconnect();
  }, [lines]);
  return h(
    "section",
    { class: "log", "aria-label": t.log },
    h("ol", { class: "lines", ref: list }, lines),
    cut > 0 && button(h("b", {}, `+${cut}`), openLog, { class: "whole", "aria-label": words.wholeLog(cut) }),
  );
}
