// Turns events into short lines: one for each turn, message or notice.

import { gameOf } from "../../games/registry.js";
import { t } from "../../i18n/words.js";
/** @import {TableEvent, View} from "../../net/wire.js" */
import { cardText } from "../../ui/cards.js";
import { h } from "../../ui/dom.js";

/** @type {Record<string, string>} */
export const REACTIONS = { thumbs_up: "👍", applause: "👏", laugh: "😄", wow: "😮", oops: "🙈", hurry: "⏳" };

/** `deeds` write a card as {7H}; `who` and `said` hold players' text. @typedef {{n: number, who?: string, deeds?: string[], said?: string}} Line */

/** @param {View} view @param {number} seat */
export const nameOf = (view, seat) => (seat === view.you ? t.you : (view.seats[seat]?.name ?? ""));

/** @param {TableEvent} event */
export const isTalk = ({ type }) => type === "chat" || type === "reaction";

/** @param {TableEvent} event @param {View} view */
function deed(event, view) {
  const own = gameOf(view).table.deed(event);
  if (own) return own;
  if (event.type === "notice") return event.what === "hint" ? t.notices.hint("") : "";
  if (event.type === "drew" || event.type === "undid") return t.deeds[event.type];
  if (event.type === "melded") return t.deeds.melded(event.melds.map((meld) => `{${meld.join("} {")}}`).join(" + "));
  const withCard = /** @type {Record<string, unknown>} */ (t.deeds)[event.type];
  return "card" in event && typeof withCard === "function" ? withCard(`{${event.card}}`) : "";
}

/** @param {TableEvent} event @param {View} view @returns {Omit<Line, "n"> | undefined} */
function remark(event, view) {
  switch (event.type) {
    case "chat":
      return { who: event.name || t.watcher, said: event.text };
    case "reaction":
      return { who: event.name || t.watcher, said: `${REACTIONS[event.reaction]} ${t.reactions[event.reaction]}` };
    case "notice":
      return t.notices[event.what] ? { said: t.notices[event.what](event.name) } : undefined;
    case "dealt":
      return { said: t.dealt(event.round, view.seats[event.dealer]?.name ?? "") };
    case "round_over": {
      const { winner, ending } = event.result;
      return { said: winner === null ? t.endings[ending] : t.winsRound(view.seats[winner]?.name ?? "") };
    }
    case "rebuilt":
      return { said: t.rebuilt };
  }
}

/** @param {TableEvent[]} events @param {View} view */
export function narrate(events, view) {
  /** @type {Line[]} */
  const lines = [];
  /** The line of the turn under way. @type {Line | undefined} */
  let turn;
  for (const event of events) {
    const done = deed(event, view);
    const other = !done && remark(event, view);
    if (other) lines.push({ n: event.n, ...other });
    if (event.type === "dealt") turn = undefined;
    if (!done || !("seat" in event) || event.seat === null) continue;
    const name = nameOf(view, event.seat);
    const who = !event.stand_in ? name : event.seat === view.you ? t.yourStandIn : t.standInFor(name);
    if (!turn || turn.who !== who) {
      turn = { n: event.n, who, deeds: [] };
      lines.push(turn);
    }
    turn.deeds = [...(turn.deeds ?? []).filter((earlier) => earlier !== t.deeds.drew && earlier !== done), done];
    if (event.type === "discarded") turn = undefined;
  }
  return lines;
}

/** @template T @param {Line} line @param {(card: string) => T} card */
const parts = ({ deeds = [] }, card) =>
  deeds
    .join(", ")
    .split(/\{(..)\}/)
    .map((part, at) => (at % 2 ? card(part) : part));

/** @param {Line} line */
export const spoken = (line) => (line.who ? `${line.who}: ` : "") + (line.said ?? parts(line, t.card).join(""));

/** @param {Line} line */
export function lineElement(line) {
  const chip = (/** @type {string} */ card) =>
    h("span", { class: `chip suit-${card[1]}`, role: "img", "aria-label": t.card(card) }, cardText(card));
  return h(
    "li",
    { key: line.n, class: line.who && line.said ? "said" : null },
    line.who && h("b", {}, h("bdi", {}, line.who), ": "),
    line.said ?? parts(line, chip),
  );
}
