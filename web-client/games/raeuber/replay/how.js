// Shows the rearranging of a coach's mark move by move, with only the melds that take part.

import { useState } from "preact/hooks";
import { meldElement } from "../../../ui/cards.js";
import { button } from "../../../ui/controls.js";
import { sheet, showDialog } from "../../../ui/dialog.js";
import { h } from "../../../ui/dom.js";
import { words } from "../look.js";
import { sentence, tableBefore } from "../walk.js";

/** @import {Close} from "../../../ui/dialog.js" */
/** @import {Walk} from "../draft.js" */

/** The hand's cards that are yet to be laid, and the melds. @param {Walk} walk @param {number} made steps */
function picture(walk, made) {
  const [table, end] = [tableBefore(walk, made), tableBefore(walk, walk.steps.length)];
  const moved = walk.steps[made - 1]?.cards ?? [];
  const fan = (/** @type {number[]} */ ids) =>
    meldElement(
      { cards: ids.map((id) => walk.cards[id]) },
      { marks: ids.map((id) => ({ class: moved.includes(id) ? "moved" : "" })) },
    );
  const takesPart = (/** @type {number} */ place) =>
    walk.steps.some(({ melds }) => `${melds[place]}` !== `${walk.melds[place]}`);
  const held = end.flat().filter((id) => !table.flat().includes(id));
  return [
    h(
      "div",
      { class: "walk-melds" },
      table.map((ids, place) => ids.length > 0 && takesPart(place) && fan(ids)),
    ),
    held.length > 0 && h("p", { class: "walk-hand" }, fan(held), h("small", {}, words().fromHand)),
  ];
}

/** @param {{walks: Walk[], close: Close}} props */
function Walking({ walks, close }) {
  const pages = [
    { walk: walks[0], made: 0 },
    ...walks.flatMap((walk) => walk.steps.map((_, at) => ({ walk, made: at + 1 }))),
  ];
  const [at, go] = useState(0);
  const [{ walk, made }, last] = [pages[at], pages.length - 1];
  const body = [h("p", { role: "status" }, made ? sentence(walk, made - 1) : words().walkStart), picture(walk, made)];
  const actions = [
    button(words().previousMove, () => go(Math.max(at - 1, 0)), { "aria-disabled": at === 0 }),
    button(words().nextMove, () => go(Math.min(at + 1, last)), { class: "primary", "aria-disabled": at === last }),
  ];
  return sheet({ title: words().walkTitle, close, beside: h("small", {}, `${at} / ${last}`), body, actions });
}

/** @param {{walks: Walk[]}} mark */
export function showHow({ walks }) {
  const open = () => showDialog(words().walkTitle, "paper walk", (close) => h(Walking, { walks, close }));
  return walks.length > 0 && button(words().showHow, open, { class: "primary show-how" });
}
