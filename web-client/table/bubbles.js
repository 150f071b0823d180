// What someone says, in a bubble at their seat. A bubble is small, so a long text passes through it in parts.

import { state, update } from "../state/state.js";
import { h } from "../ui/dom.js";
import { avatar } from "../ui/faces.js";

/** @import {View} from "../net/wire.js" */
/** @import {Child} from "../ui/dom.js" */
/** @import {Speech} from "../state/shapes.js" */

/** In characters: what fits the narrowest bubble of bubbles.css. */
const PART = 48;
/** Whatever is longer still has to be read in the chat. */
const MOST_PARTS = 4;
const WORDS_THAT_FIT = new RegExp(`\\S.{0,${PART - 1}}(?= |$)|\\S{${PART}}`, "gu");

/** @param {string} text */
function inParts(text) {
  const parts = text.replace(/\s+/g, " ").match(WORDS_THAT_FIT) ?? [];
  return parts.slice(0, MOST_PARTS).map((part, at) => (at < parts.length - 1 ? `${part}…` : part));
}

/** @param {Speech} said @param {string[]} parts @returns {Speech[]} none once all is said */
function showing(said, [text, ...rest]) {
  if (!text) return [];
  const part = { ...said, text, rest };
  const goOn = () => update({ speech: state.speech.flatMap((each) => (each === part ? showing(said, rest) : each)) });
  const readingTime = (said.kind === "call" || rest.length ? 1600 : 3000) + text.length * 50;
  setTimeout(goOn, readingTime);
  return [part];
}

/** @param {Speech[]} fresh */
export function speak(fresh) {
  update({ speech: [...state.speech, ...fresh.flatMap((said) => showing(said, inParts(said.text)))] });
}

/** The screen reader has been told already. @param {Speech} said @param {Child} [face] */
const shown = ({ n, kind, text }, face) =>
  h("div", { class: `bubble ${kind}`, key: n, "aria-hidden": true }, face, h("span", { dir: "auto" }, text));

/** @param {number} at @param {boolean} [cramped] the seat has room only for a sign that its player speaks */
export function bubble(at, cramped) {
  const said = state.speech.findLast(({ seat }) => seat === at);
  return said && shown(cramped && said.kind !== "feeling" ? { ...said, text: "…" } : said);
}

/** One bubble with its speaker's face, where there is no room or no seat for each.
 * @param {View} view @param {Speech["kind"][]} kinds the most important first */
export function overheard(view, kinds) {
  const said = kinds.map((kind) => state.speech.findLast((each) => each.kind === kind)).find(Boolean);
  return said && shown(said, avatar(view.seats[said.seat]));
}
