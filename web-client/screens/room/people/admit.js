// Lets in someone who asks for a seat.

import { named } from "../../../i18n/words.js";
import { seatsOf } from "../../../net/config.js";
import { openLiveDialog } from "../../../state/live-dialog.js";
import { isHost, personOf } from "../../../state/people.js";
import { inCharge, send } from "../../../state/state.js";
import { button } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import words from "../notices.en.js";

/** @import {Ask, View} from "../../../net/wire.js" */

/** The absent person whom the asker says they are. @param {View} view @param {Ask} ask */
export const claimedBy = (view, ask) => personOf(view, ask.returns_person);

/** @typedef {{label: string, fields: object, harmless?: boolean}} Way a harmless one costs nobody their seat */

/** Only the host gives away a person's seat, or says who someone is. @param {View} view @param {Ask} ask @returns {Way[]} */
function waysIn(view, ask) {
  const roomy = view.status === "lobby" && (view.seats.includes(null) || view.seats.length < seatsOf(view.rules).most);
  const nameless = !ask.name && ask.returns_person === null;
  const seats = view.seats.flatMap((held, seat) => {
    if (!held || view.others.some(({ next_seat }) => next_seat === seat)) return [];
    const fields = { seat, person: held.person, same: false };
    if (held.bot) return { label: words.inPlaceOfBot(held.name), fields, harmless: true };
    if (held.connected || !isHost(view)) return [];
    const inPlace = { label: words.inPlaceOf(named(held.name)), fields };
    return nameless ? [{ label: words.thatIs(named(held.name)), fields: { ...fields, same: true } }, inPlace] : inPlace;
  });
  return [...(roomy ? [{ label: words.onNewSeat, fields: { same: false }, harmless: true }] : []), ...seats];
}

/** At once where there is a harmless way and little to choose, else after a choice. @param {View} view @param {Ask} ask */
export function admit(view, ask) {
  const [first, second] = waysIn(view, ask);
  const returning = ask.returns_person !== null && !isHost(view);
  if (first?.harmless && (!second || returning)) return send("admit", { ask: ask.ask, ...first.fields });
  chooseSeat(ask);
}

/** @param {Ask} ask */
export function chooseSeat(ask) {
  openLiveDialog(ask.name && ask.returns_person === null ? words.whichSeat(named(ask.name)) : words.whoIsIt, (now) => {
    const waiting = now.asks.find((each) => each.ask === ask.ask);
    if (!waiting || waiting.granted || !inCharge(now)) return false;
    const choices = waysIn(now, waiting).map(({ label, fields }) =>
      button(label, () => send("admit", { ask: ask.ask, ...fields }), { key: label }),
    );
    const note = choices.length ? now.status === "playing" && words.seatsChangeAtDeal : words.noWayIn;
    return [
      choices,
      button(words.decline, () => send("decline", { ask: ask.ask })),
      h("p", { class: "muted small" }, note),
    ];
  });
}
