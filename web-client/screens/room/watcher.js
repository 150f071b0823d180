// What someone without a seat has in place of a hand, and who can let them in or start the match.

import { inTime, listed, named, t } from "../../i18n/words.js";
import { askForSeat, getIn, join, ownName } from "../../state/entrances.js";
import { everyone, myself, ownAsk, personOf } from "../../state/people.js";
import { prefer, preferences } from "../../state/saved.js";
import { current, inCharge, send, state } from "../../state/state.js";
import { askText, button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import words from "./notices.en.js";

/** @import {View} from "../../net/wire.js" */

/** @param {View} view */
const inChargeNow = (view) => everyone(view).filter(({ person }) => view.in_charge.includes(person));

/** @param {View} view */
const hostName = (view) => named(personOf(view, view.host_person)?.name);

/** When the seated share the host's controls. @param {View} view */
const sharedIn = (view) => inTime(Math.max(0, Math.ceil((view.shared_in ?? 0) - (Date.now() - state.viewAt) / 1000)));

/** Who can answer a request for a seat, and when; or that nobody can, and what helps then. @param {View} view */
export function whoAnswers(view) {
  if (view.in_charge.length) return words.canLetIn(listed(inChargeNow(view), "disjunction"));
  const present = everyone(view).filter(({ seat, member, connected }) => seat !== null && member && connected);
  if (!present.length || view.shared_in === null) return words.nobodyAnswers;
  return words.canLetInSoon(hostName(view), listed(present, "disjunction"), sharedIn(view));
}

/** For someone who cannot start the match themselves. @param {View} view */
export function whoStarts(view) {
  if (view.in_charge.length) return words.waitForStart(listed(inChargeNow(view), "disjunction"));
  return view.shared_in === null ? words.hostAway(hostName(view)) : words.youStartSoon(hostName(view), sharedIn(view));
}

/** @param {View} view */
export function watcherRow(view) {
  const ask = ownAsk(view);
  const free = view.seats.includes(null);
  const take = async () => {
    if (free) return join();
    const name = myself(view)?.name || preferences.name || (await askText(t.askSeat, t.yourName, { maxlength: 24 }));
    if (name === null) return;
    prefer({ name: preferences.name || name.trim() });
    await askForSeat(name.trim() || ownName());
    const waiting = ownAsk(current());
    if (waiting && inCharge(current())) await send("admit", { ask: waiting.ask });
  };
  const status = ask ? whoAnswers(view) : myself(view)?.member ? words.youSitOut : words.youWatch;
  return h(
    "div",
    { class: "watcher row", key: "watcher" },
    // A sentence that counts down would be read out every second.
    h("p", { role: "status", "aria-live": view.in_charge.length ? null : "off" }, status),
    ask && free && button(words.joinAsNew, () => getIn(take)),
    !ask && button(free || inCharge(view) ? t.takeSeat : t.askSeat, () => getIn(take), { class: "primary" }),
  );
}
