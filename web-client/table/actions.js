// The buttons under the hand: the table's own tools, and the shapes in which a game adds its buttons.

import { language } from "../i18n/words.js";
import { current, myTurn, send, state, update } from "../state/state.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { isGrouped, nextSort, sortHand, toggleGroup } from "./arranging.js";
import { tablePart } from "./games.js";
import words from "./hand.en.js";
import { select } from "./selection.js";

/** @import {View} from "../net/wire.js" */

/** A small button with a picture.
 * @param {Parameters<typeof icon>[0]} picture @param {string} label @param {() => unknown} onclick
 * @param {Record<string, unknown>} [props] */
export const tool = (picture, label, onclick, props) =>
  button([icon(picture), label], onclick, { class: "tool quiet", key: picture, ...props });

/** One of the two large buttons.
 * @param {string} label @param {string} detail @param {() => unknown} onclick @param {Record<string, unknown>} props */
export const mainButton = (label, detail, onclick, props) =>
  button([label, !!detail && h("small", {}, ` ${detail}`)], onclick, props);

export async function askHint() {
  if (state.asking) return;
  const { step } = current();
  update({ asking: true });
  const hint = await send("hint", { lang: language });
  update({ asking: false });
  if (!hint || step !== state.view?.step) return;
  select([]);
  update({ hint, discarding: false });
}

const groupSelection = () => toggleGroup();

/** "Sort", or "Group" while several cards are selected. */
function arrangeTool() {
  const { selected } = state;
  if (selected.length < 2) return tool("sort", words.sort, sortHand, { title: words.sortBy[nextSort()] });
  if (isGrouped(selected)) return tool("minus", words.ungroup, groupSelection, { key: "sort" });
  return tool("plus", words.group, groupSelection, { key: "sort" });
}

/** @param {View} view */
export const actionRow = (view) =>
  h(
    "div",
    { class: "actions", key: "actions" },
    arrangeTool(),
    view.settings.hints &&
      tool("hint", words.hint, askHint, {
        "aria-disabled": !myTurn(view) && !view.legal.length,
        "aria-busy": state.asking,
      }),
    ...tablePart(view).buttons(view),
    state.dragging && h("div", { id: "new-group", key: "new-group", "aria-hidden": true }, words.newGroup),
  );
