// Says in words what happened at a step of a replay, and what the coach would have done instead.

import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import words from "./en.js";
import { playersAt } from "./record.js";

/** @import {GameReplay} from "./game.js" */
/** @import {MatchRecord, Round} from "./record.js" */
/** @import {Action} from "../../net/wire.js" */

/** @typedef {{step: number, kind: string, cost: number, better: Action[], reason: string}} Mark */

/** @param {MatchRecord} record @param {GameReplay} game @param {Round} round @param {number} at steps made so far */
export function caption(record, game, round, at) {
  const players = playersAt(record, round, Math.max(at - 1, 0));
  // The marks keep a right-to-left name from reordering the sentence around it.
  const name = (/** @type {number} */ seat) => `\u2068${players[seat].name}\u2069`;
  const step = round.steps[at - 1];
  if (!step) return `${words.dealt(name(round.dealer))} ${game.dealt?.(record.rules, round.round) ?? ""}`.trim();
  const { ending, winner } = round.result;
  const over = at === round.steps.length;
  const champion = round === record.rounds.at(-1) ? record.champion : null;
  return [
    game.MOVES[step.action.type].did(step.action, step, name),
    step.rebuilt && words.rebuilt,
    over && (game.ended?.(round, name) ?? game.endings?.[ending](name(winner ?? step.seat))),
    over && champion !== null && words.champion(name(champion)),
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {Mark} mark @param {Round} round @param {GameReplay} game */
export function advice(mark, round, game) {
  const { step, kind, cost, better, reason } = mark;
  const worded = (/** @type {Action} */ action) => game.MOVES[action.type].advised(action);
  const label = (/** @type {string} */ text) => h("span", { class: "muted" }, `${text} `);
  return h(
    "div",
    { class: "replay-advice paper" },
    h(
      "h3",
      {},
      icon("hint"),
      h("span", {}, game.kinds?.[kind] ?? words.kinds[kind] ?? words.coach),
      h("small", {}, words.cost(cost)),
    ),
    game.explained?.(mark),
    h("p", {}, label(words.played), worded(round.steps[step].action)),
    better.length > 0 && h("p", {}, label(words.better), h("strong", {}, better.map(worded).join("; "))),
    h("p", {}, reason),
  );
}
