// What Rommé adds to the drawing of the table: who has opened, and who knocks for a discard.

import { wordsOf } from "../../i18n/words.js";
import { allSwitches } from "../../net/config.js";
/** @import {TableEvent, View} from "../../net/wire.js" */
/** @import {Badge} from "../../screens/table/seats.js" */
import { players } from "../../store/state.js";
import { cardText } from "../../ui/cards.js";

/** @type {typeof import("./felt.en.js").default} */
const words = wordsOf("games/romme/felt");

/** @param {View} view @param {number} at @returns {Badge[]} */
export function badges(view, at) {
  const marks = [];
  const left = view.public?.claims_left[at];
  if (view.claims?.includes(at)) marks.push({ kind: "claiming", shown: words.knocks, spoken: words.claiming });
  else if (left > 0) marks.push({ kind: "claims-left", shown: `✊${left}`, spoken: words.claimsLeft(left) });
  if (players(view)[at].opened && allSwitches(view.rules).opening)
    marks.push({ kind: "opened", shown: "✓", spoken: words.opened });
  return marks;
}

/** @param {TableEvent} event @param {View} view */
export function call(event, view) {
  if (event.type === "claimed") return words.call;
  if (event.type === "claim_won") return words.gets(cardText(event.card), event.seat === view.you);
}
