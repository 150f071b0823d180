// Turns events into short lines: one for each turn, message or notice. People have the name that they had at the time.

import { named, t } from "../i18n/words.js";
import { cardText } from "../ui/cards.js";
import { classes, h } from "../ui/dom.js";
import { currentLook } from "../ui/look.js";
import { kindOf } from "./events.js";
import { gameOf } from "./games.js";
import words from "./log.en.js";
import { outcomeOfEvent } from "./outcome.js";

/** @import {TableEvent, View} from "../net/wire.js" */
/** @import {Child} from "../ui/dom.js" */

/** @type {Record<string, string>} */
export const REACTIONS = { thumbs_up: "👍", applause: "👏", laugh: "😄", wow: "😮", oops: "🙈", hurry: "⏳" };

/** @typedef {{type: string, text: string, undone?: boolean}} Deed its text writes a card as {7H} */
/** @typedef {{n: number, person?: number | null, who?: string, watching?: boolean, deeds?: Deed[], said?: string}} Line */

/** Whoever has the seat now. @param {View} view @param {number} seat */
export const nameOf = (view, seat) => (seat === view.you ? t.you : (view.seats[seat]?.name ?? ""));

/** @param {TableEvent} event */
export const isTalk = ({ type }) => type === "chat" || type === "reaction";

/** @param {TableEvent} event @param {View} view */
function deedText(event, view) {
  if (event.type === "notice") return event.what === "hint" ? words.usedHint : "";
  return kindOf(event, view).deed?.(event) ?? "";
}

/** @param {TableEvent} event @param {View} view @returns {Omit<Line, "n"> | undefined} */
function remark(event, view) {
  switch (event.type) {
    case "chat":
    case "reaction": {
      const said = event.type === "chat" ? event.text : `${REACTIONS[event.reaction]} ${t.reactions[event.reaction]}`;
      return { who: event.name || t.watcher, watching: !!event.name && event.seat === null, said };
    }
    case "notice":
      if (event.what === "shared_controls" && event.person === view.me) return { said: words.yourControlsShared };
      return words.notices[event.what] ? { said: words.notices[event.what](named(event.name)) } : undefined;
    case "dealt": {
      const dealer = (event.players?.length ? event.players : view.seats)[event.dealer];
      const own = dealer?.person === view.me;
      return { said: own ? words.youDealt(event.round) : words.dealt(event.round, named(dealer?.name)) };
    }
    case "round_over": {
      const outcome = outcomeOfEvent(event, view);
      const told = [gameOf(view).result.headline(outcome), outcome.matchHeadline];
      return { said: told.flatMap((text) => (text ? text.replace(/([^!])$/, "$1.") : [])).join(" ") };
    }
    case "rebuilt":
      return { said: words.rebuilt };
  }
}

/** @param {TableEvent} event @param {View} view */
function actor(event, view) {
  const own = event.person === view.me;
  if (!event.stand_in) return own ? t.you : (event.name ?? "");
  return own ? words.yourStandIn : words.standInFor(named(event.name));
}

/** @param {TableEvent[]} events @param {View} view */
export function narrate(events, view) {
  /** @type {Line[]} */
  const lines = [];
  /** The line of the turn under way. @type {Line & {deeds: Deed[]} | undefined} */
  let turn;
  /** What an undo would take back, the latest last, each with who did it. @type {[string, Deed][]} */
  let undoable = [];
  for (const event of events) {
    const text = deedText(event, view);
    const other = !text && remark(event, view);
    if (other) lines.push({ n: event.n, person: event.person, ...other });
    if (event.type === "dealt") [turn, undoable] = [undefined, []];
    if (!text) continue;
    const who = actor(event, view);
    const last = undoable.findLast(([doer, deed]) => doer === who && !deed.undone)?.[1];
    if (event.type === "undid" && last) {
      last.undone = true;
      continue;
    }
    const { endsTurn, minor } = kindOf(event, view);
    if (turn?.who !== who) {
      turn = { n: event.n, person: event.person, who, deeds: [] };
      lines.push(turn);
    }
    const deed = { type: event.type, text };
    // A draw from the stock goes without saying once there is more to tell, and hints are told once a turn.
    const needless = event.type === "notice" ? "notice" : "drew";
    const superfluous = minor && undoable.some(([doer, done]) => doer === who && !done.undone);
    if (!superfluous) turn.deeds = [...turn.deeds.filter(({ type }) => type !== needless), deed];
    if (!["drew", "undid", "notice"].includes(event.type)) undoable.push([who, deed]);
    if (endsTurn?.(view)) [turn, undoable] = [undefined, []];
  }
  return lines;
}

/** @template T @param {Line} line @param {(card: string) => T} card */
const parts = ({ deeds = [] }, card) =>
  deeds
    .map(({ text, undone }) => (undone ? words.takenBack(text) : text))
    .join(", ")
    .split(/\{(..)\}/)
    .map((part, at) => (at % 2 ? card(part) : part));

/** @param {Line} line */
export const spoken = (line) => (line.who ? `${line.who}: ` : "") + (line.said ?? parts(line, t.card).join(""));

/** @param {Line} line @param {Child} [face] */
export function lineElement(line, face) {
  const pictured = (/** @type {string} */ card) =>
    h(
      "span",
      { class: `chip suit-${card[1]}`, role: "img", "aria-label": t.card(card) },
      (currentLook().chip ?? cardText)(card),
    );
  const talk = line.who && line.said;
  return h(
    "li",
    { key: line.n, class: classes("", { said: talk, faced: face }), "--n": line.n },
    face,
    line.who && h("b", {}, h("bdi", {}, line.who), line.watching && h("small", {}, ` (${t.watches})`), ": "),
    talk ? h("bdi", {}, line.said) : (line.said ?? parts(line, pictured)),
  );
}
