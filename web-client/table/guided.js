// The guided first round: an offer, and then each of the game's pointers at the moment when it applies.

import { savedSeats } from "../state/saved.js";
import { myTurn, state, update } from "../state/state.js";
import { recall, remember } from "../state/storage.js";
import { button, iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { tablePart } from "./games.js";
import words from "./hand.en.js";

/** @import {View} from "../net/wire.js" */
/** @import {Guide} from "../state/shapes.js" */

/** @type {Guide} */
const OVER = { stage: "over", seen: [] };

/** Someone who has sat through this many events has played before. */
const SEASONED = 50;

/** @returns {Guide} */
const atFirst = () => (savedSeats().some(({ seen = 0 }) => seen > SEASONED) ? OVER : { stage: "offered", seen: [] });

const guide = () => state.guide ?? recall("guide", atFirst());

/** @param {Guide} next */
function kept(next) {
  remember("guide", next);
  return next;
}

/** @param {View} view */
const pointerFor = (view) =>
  tablePart(view)
    .pointers(view)
    .find(({ name, applies }) => applies && !guide().seen.includes(name));

/** The guide ends with the round. An offer that was ignored for a whole turn ends too.
 * @param {View | null} before @param {View} view */
export function guideAfter(before, view) {
  const { stage, seen } = guide();
  if (stage === "over" || view.you === null || !before || !myTurn(before)) {
    return stage === "on" && view.result ? kept(OVER) : guide();
  }
  if (stage === "offered") return myTurn(view) ? guide() : kept(OVER);
  const shown = pointerFor(before)?.name;
  return kept(view.result ? OVER : { stage, seen: shown ? [...seen, shown] : seen });
}

/** @param {View} view */
const inPlay = (view) => view.you !== null && view.status === "playing";

/** @param {View} view */
export const shownPointer = (view) => (guide().stage === "on" && inPlay(view) ? pointerFor(view) : undefined);

/** @param {View} view */
export function pointerLine(view) {
  const { stage, seen } = guide();
  const pointer = shownPointer(view);
  if (!pointer && !(stage === "offered" && inPlay(view))) return null;
  const accept = () => update({ guide: kept({ stage: "on", seen }) });
  const got = () => pointer && update({ guide: kept({ stage, seen: [...seen, pointer.name] }) });
  return h(
    "div",
    { class: "pointer paper", key: "pointer" },
    h("p", { role: "status" }, pointer ? pointer.text : words.guideOffer),
    pointer
      ? iconButton("check", words.gotIt, got, { class: "round primary" })
      : button(words.guideMe, accept, { class: "primary" }),
    iconButton("close", words.noPointers, () => update({ guide: kept(OVER) })),
  );
}
