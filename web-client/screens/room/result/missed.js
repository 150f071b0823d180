// Shows the results that a player did not get to see, and what their stand-in did.

import { t } from "../../../i18n/words.js";
import { state } from "../../../state/state.js";
import { loadGame } from "../../../table/games.js";
import { lineElement, narrate } from "../../../table/narration.js";
import { outcomeOfEvent } from "../../../table/outcome.js";
import { choose } from "../../../ui/dialog.js";
import { h } from "../../../ui/dom.js";
import words from "./en.js";
import { scoreTable } from "./scores.js";

/** @import {TableEvent, View} from "../../../net/wire.js" */

/** @param {Extract<TableEvent, {type: "round_over"}>} event @param {View} view */
async function missedResult(event, view) {
  const outcome = outcomeOfEvent(event, view, true);
  const { result, felt } = await loadGame(outcome.game);
  const showdown = felt?.reckoning?.(outcome.result, outcome.players, outcome.you);
  return h(
    "section",
    { class: "stack missed" },
    outcome.matchHeadline && h("h3", { class: "missed-match" }, outcome.matchHeadline),
    h("h3", {}, `${t.round(outcome.round)}: ${result.headline(outcome)}`),
    h("p", { class: "muted" }, result.note(outcome)),
    showdown,
    scoreTable(outcome, result, { hands: !showdown }),
  );
}

/** The latest result first. In slow play the next deal also takes it from those who are still reading.
 * @param {TableEvent[]} events @param {boolean} wasAway */
export async function showMissed(events, wasAway) {
  const { view } = state;
  if (!view) return;
  const ends = events.filter((event) => event.type === "round_over");
  const results = await Promise.all(ends.reverse().map((event) => missedResult(event, view)));
  const moves = narrate(
    events.filter(({ type }) => type !== "round_over"),
    view,
  ).map((line) => lineElement(line));
  choose({
    title: wasAway ? words.whileAway : words.lastResult,
    body: [results, moves.length > 0 && h("ol", { class: "moves" }, moves)],
    choices: [{ label: t.proceed, value: true, primary: true }],
  });
}
