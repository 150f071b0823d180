// Alone against bots, a tap on the table hurries them to one's own turn.

import { request } from "../net/socket.js";
import { myTurn, players, state } from "../state/state.js";

/** @import {View} from "../net/wire.js" */

/** @param {View} view */
export const mayHurry = (view) =>
  view.status === "playing" &&
  view.you !== null &&
  !myTurn(view) &&
  players(view).every(({ bot }, seat) => bot || seat === view.you);

/** If it is refused, the bots only take their time. */
export const hurry = () => state.view && mayHurry(state.view) && request("hurry").catch(() => {});

/** @param {MouseEvent} event */
function onTap({ target }) {
  const tapped = /** @type {Element} */ (target);
  // A seat or a pile keeps its own meaning. On a crowded table there is little but melds to tap.
  const own = tapped.closest("button:not(.meld)");
  if (!own && tapped.closest("#melds, #prompt")) hurry();
}

addEventListener("click", onTap);
