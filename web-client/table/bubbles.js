// What someone says, in a bubble at their seat. A bubble is small, so a long text passes through it in parts.

import { state, update } from "../state/state.js";
import { classes, h } from "../ui/dom.js";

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
  const shown = { ...said, text, rest };
  const goOn = () => update({ speech: state.speech.flatMap((each) => (each === shown ? showing(said, rest) : each)) });
  const readingTime = (said.kind === "call" || rest.length ? 1600 : 3000) + text.length * 50;
  setTimeout(goOn, readingTime);
  return [shown];
}

/** @param {Speech[]} fresh */
export function speak(fresh) {
  update({ speech: [...state.speech, ...fresh.flatMap((said) => showing(said, inParts(said.text)))] });
}

/** The screen reader has been told already. @param {number} at */
export function bubble(at) {
  const said = state.speech.findLast(({ seat }) => seat === at);
  if (!said) return null;
  // A phone has room for one text at a time, and what someone typed comes before a call.
  const latest = (/** @type {string} */ kind) => state.speech.findLast((other) => other.kind === kind);
  const outdated = said.kind !== "feeling" && said !== (latest("words") ?? latest("call"));
  const props = { class: classes(`bubble ${said.kind}`, { outdated }), key: said.n, "aria-hidden": true };
  return h("div", props, h("span", { dir: "auto" }, said.text));
}
