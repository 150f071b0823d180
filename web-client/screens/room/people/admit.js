// Lets in someone who asks for a seat.

import { named } from "../../../i18n/words.js";
import { seatsOf } from "../../../net/config.js";
import { openLiveDialog } from "../../../state/live-dialog.js";
import { personOf } from "../../../state/people.js";
import { inCharge, send } from "../../../state/state.js";
import { button } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import words from "../notices.en.js";

/** @import {Ask, View} from "../../../net/wire.js" */

/** The absent person whom the asker says they are. @param {View} view @param {Ask} ask */
export const claimedBy = (view, ask) => personOf(view, ask.returns_person);

/** @typedef {{label: string, fields: object, harmless?: boolean}} Way a harmless one shows nobody a person's hand */

/** @param {View} view @param {Ask} ask @returns {Way[]} */
function waysIn(view, ask) {
  const claimed = claimedBy(view, ask);
  const lobby = view.status === "lobby";
  const roomy = lobby && (view.seats.includes(null) || view.seats.length < seatsOf(view.rules).most);
  const nameless = !ask.name;
  const seats = view.seats.flatMap((held, seat) => {
    if (!held || held.person === claimed?.person) return [];
    const fields = { seat, person: held.person, same: nameless };
    if (held.bot) return { label: words.inPlaceOfBot(held.name), fields, harmless: true };
    return held.connected ? [] : { label: (nameless ? words.giveBack : words.inPlaceOf)(named(held.name)), fields };
  });
  return [
    ...(claimed ? [{ label: words.giveBack(named(claimed.name)), fields: { same: true } }] : []),
    ...(roomy ? [{ label: words.onNewSeat, fields: { same: false }, harmless: true }] : []),
    ...seats,
  ];
}

/** At once where there is one harmless way, else after a choice. @param {View} view @param {Ask} ask */
export function admit(view, ask) {
  const [first, second] = waysIn(view, ask);
  if (first?.harmless && !second) return send("admit", { ask: ask.ask, ...first.fields });
  openLiveDialog(words.whichSeat(named(ask.name)), (now) => {
    const waiting = now.asks.find((each) => each.ask === ask.ask);
    if (!waiting || !inCharge(now)) return false;
    const ways = waysIn(now, waiting);
    const choices = ways.map(({ label, fields }) =>
      button(label, () => send("admit", { ask: ask.ask, ...fields }), { key: label }),
    );
    const caution = ways.some(({ harmless }) => !harmless) && words.checkWho;
    return [choices, h("p", { class: "muted small" }, ways.length ? caution : words.noWayIn)];
  });
}
