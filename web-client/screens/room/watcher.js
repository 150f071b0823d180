// What someone without a hand has in its place, and who can let them in or start the match.

import { inTime, listed, named, t } from "../../i18n/words.js";
import { askForSeat, getIn, join, ownName } from "../../state/entrances.js";
import { betweenMatches, canJoin, everyone, myself, ownAsk, personOf, spareBots } from "../../state/people.js";
import { prefer, preferences } from "../../state/saved.js";
import { current, inCharge, send, state } from "../../state/state.js";
import { askText, button, confirmed } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import words from "./notices.en.js";
import { admit } from "./people/admit.js";

/** @import {View} from "../../net/wire.js" */
/** @import {Child} from "../../ui/dom.js" */

const PRIMARY = { class: "primary" };

/** @param {View} view */
const inChargeNow = (view) => everyone(view).filter(({ person }) => view.in_charge.includes(person));

/** @param {View} view */
const hostName = (view) => named(personOf(view, view.host_person)?.name);

/** Whether one has said that one is the host, in a browser that is not known as theirs. @param {View} view */
const saysToBeHost = (view) =>
  view.host_person !== null &&
  (view.doubles.find(({ person }) => person === view.me)?.into ?? ownAsk(view)?.returns_person) === view.host_person;

/** When the host's controls are shared. @param {View} view */
const sharedIn = (view) => inTime(Math.max(0, Math.ceil((view.shared_in ?? 0) - (Date.now() - state.viewAt) / 1000)));

/** Who can answer a request for a seat, and when; or that nobody can, and what helps then. @param {View} view */
export function whoAnswers(view) {
  if (view.in_charge.length) return words.canLetIn(listed(inChargeNow(view), "disjunction"));
  const present = everyone(view).filter(({ person, connected }) => connected && view.sharers.includes(person));
  if (!present.length || view.shared_in === null) return words.nobodyAnswers;
  const soon = words.canLetInSoon(listed(present, "disjunction"), sharedIn(view));
  return saysToBeHost(view) ? soon : `${words.hostIsAway(hostName(view))} ${soon}`;
}

/** For someone who cannot start the match themselves. @param {View} view */
export function whoStarts(view) {
  if (view.in_charge.length) return words.waitForStart(listed(inChargeNow(view), "disjunction"));
  const shares = view.sharers.includes(view.me);
  if (saysToBeHost(view)) {
    return shares && view.shared_in !== null ? words.startSoonOrByLink(sharedIn(view)) : words.startByLink;
  }
  if (!shares) return words.regularsStart;
  return view.shared_in === null ? words.hostAway(hostName(view)) : words.youStartSoon(hostName(view), sharedIn(view));
}

/** Whoever has the controls needs nobody's leave. */
async function takeSeat() {
  const me = myself(current());
  if (!me?.member && canJoin(current())) return join();
  const name = me?.name || preferences.name || (await askText(t.askSeat, t.yourName, { maxlength: 24 }));
  if (name === null) return;
  prefer({ name: preferences.name || name.trim() });
  if (!ownAsk(current())) await askForSeat(name.trim() || ownName());
  const view = current();
  const ask = ownAsk(view);
  if (!ask || !inCharge(view)) return;
  await (spareBots(view).length ? send("admit", { ask: ask.ask }) : admit(view, ask));
}

async function startAgain() {
  if (await confirmed(words.startAgain, words.reallyStartAgain, { danger: true })) await send("end_match");
}

/** @param {View} view @returns {[string, ...Child[]]} what holds, and what one can do about it */
function situation(view) {
  const [me, ask] = [myself(view), ownAsk(view)];
  const take = (/** @type {string} */ label) => button(label, () => getIn(takeSeat), PRIMARY);
  if (me && me.seat !== null) {
    const letBotPlay = () => send("stand_in", { person: view.me });
    return [words.handElsewhere, !view.seats[me.seat]?.stand_in && button(words.botFinishes, letBotPlay)];
  }
  if (typeof me?.next_seat === "number") return [words.fromNextDeal];
  if (inCharge(view) && !betweenMatches(view) && !spareBots(view).length) {
    const absent = view.me === view.host_person && view.seats.some((seat) => seat && !seat.connected);
    return [words.noSeatInMatch, absent && take(t.takeSeat), button(words.startAgain, startAgain)];
  }
  const atOnce = me?.member ? view.seats.includes(null) : canJoin(view);
  if (!ask || inCharge(view)) {
    return [me?.member ? words.youSitOut : words.youWatch, take(atOnce || inCharge(view) ? t.takeSeat : t.askSeat)];
  }
  const status = saysToBeHost(view) ? `${words.hostNeedsLink} ${whoAnswers(view)}` : whoAnswers(view);
  return [status, atOnce && !me?.member && take(words.joinAsNew)];
}

/** @param {View} view */
export function watcherRow(view) {
  const [status, ...buttons] = situation(view);
  return h(
    "div",
    { class: "watcher row", key: "watcher" },
    // A sentence that counts down would be read out every second.
    h("p", { role: "status", "aria-live": view.in_charge.length ? null : "off" }, status),
    buttons,
  );
}
