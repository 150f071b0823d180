// Says in words what happened at a step of a replay, and what the coach would have done instead.

/** @import {Action, Card} from "../../net/wire.js" */
/** @import {Round} from "./record.js" */
import { cardText } from "../../ui/cards.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";

/** @typedef {typeof import("./en.js").default} Words */
/** @typedef {{step: number, kind: string, cost: number, better: Action[], reason: string}} Mark */

/** The cards that an action names. @param {Action} action @returns {Card[]} */
export const cardsOf = (action) =>
  action.type === "meld" ? action.melds.flat() : "card" in action ? [action.card] : [];

/** @param {Action} action @param {Card[]} [gained] @returns {[keyof Words["did"], string]} */
function phrase(action, gained = []) {
  const groups = action.type === "meld" ? action.melds : [action.type === "draw" ? gained : cardsOf(action)];
  const cards = groups.map((group) => group.map(cardText).join(" ")).join(", ");
  const did = action.type !== "draw" ? action.type : action.from === "stock" ? "draw" : "take";
  return [/** @type {keyof Words["did"]} */ (did), cards];
}

/** @param {Round} round @param {number} at steps made so far @param {number | null} champion @param {Words} words */
export function caption(round, at, champion, words) {
  /** @param {number} seat */
  const name = (seat) => round.seats[seat].name;
  const step = round.steps[at - 1];
  if (!step) return words.dealt(name(round.dealer));
  const [what, cards] = phrase(step.action, step.gained);
  const { ending, winner } = round.result;
  const over = at === round.steps.length;
  return [
    words.did[what](name(step.seat), cards),
    step.rebuilt && words.rebuilt,
    over && words.endings[ending](name(winner ?? step.seat)),
    over && champion !== null && words.champion(name(champion)),
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {Mark} mark @param {Words} words */
export function advice({ kind, cost, better, reason }, words) {
  /** @param {Action} action */
  const move = (action) => {
    const [what, cards] = phrase(action);
    return words.move[what](cards);
  };
  const title = words.kinds[kind] ?? words.coach;
  return h(
    "div",
    { class: "replay-advice paper" },
    h("h3", {}, icon("hint"), h("span", {}, title), h("small", {}, words.cost(cost))),
    h("p", {}, h("span", { class: "muted" }, words.better), " ", h("strong", {}, better.map(move).join("; "))),
    h("p", {}, reason),
  );
}
