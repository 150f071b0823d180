// Tells someone who returns what their stand-in did, and how the rounds ended that they did not see.

import { t } from "../../i18n/words.js";
import { current } from "../../store/state.js";
/** @import {TableEvent} from "../../net/wire.js" */
import { choose } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { lineElement, narrate } from "./narration.js";
import { endingNote, headline, scoreTable } from "./scores.js";

/** @param {TableEvent[]} events */
export function showMissed(events) {
  const view = current();
  const results = events.flatMap((event) =>
    event.type === "round_over"
      ? [
          h("h3", {}, `${t.round(event.round)}: ${headline(view, event.result)}`),
          h("p", { class: "muted" }, endingNote(view, event.result)),
          scoreTable(view, event.result, event.scores),
        ]
      : [],
  );
  const moves = narrate(events, view).map(lineElement);
  const body = [results, moves.length > 0 && h("ol", { class: "moves" }, moves)];
  choose({ title: t.whileAway, body, choices: [{ label: t.proceed, value: true, primary: true }] });
}
