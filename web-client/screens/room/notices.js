// What needs an answer or a look, above whatever the room shows: requests for a seat, an absent player, shared controls.

import { useState } from "preact/hooks";
import { useShutOut } from "../../features/invitation/addresses.js";
import { waitingNotice } from "../../features/push/control.js";
import { listed, named, t } from "../../i18n/words.js";
import { lazily } from "../../state/lazy.js";
import { betweenMatches, isCalled, isHost, myself, personOf } from "../../state/people.js";
import { inCharge, secondsLeft, send, state } from "../../state/state.js";
import logWords from "../../table/log.en.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import words from "./notices.en.js";
import { admit, claimedBy } from "./people/admit.js";

/** @import {View} from "../../net/wire.js" */
/** @import {Child} from "../../ui/dom.js" */

const PRIMARY = { class: "primary" };

/** @param {string | number} key @param {string} text @param {Child[]} buttons */
const notice = (key, text, ...buttons) => h("div", { class: "notice paper", key }, h("p", {}, text), buttons);

/** One at a time, so that the table keeps its room. @param {View} view */
function request(view) {
  // Whoever asked for their place, and then came back by their personal link, has left that request behind.
  const waiting = view.asks.filter(
    ({ person, name, connected }) => person !== view.me && (connected || !isCalled(myself(view), name)),
  );
  const ask = waiting.find(({ connected }) => connected) ?? waiting[0];
  if (!ask || !inCharge(view)) return false;
  const claimed = claimedBy(view, ask);
  const text = claimed ? words.wantsBack(named(claimed.name)) : words.wantsSeat(named(ask.name));
  return notice(
    ask.ask,
    waiting.length > 1 ? `${text} ${words.moreAsks(waiting.length - 1)}` : text,
    button(words.admit, () => admit(view, ask), PRIMARY),
    button(words.decline, () => send("decline", { ask: ask.ask })),
  );
}

/** @param {View} view */
function absence(view) {
  const absent = view.countdown?.kind === "stand_in" && view.seats[view.countdown.seat ?? -1];
  if (!absent) return false;
  const { person, name } = absent;
  return notice(
    `absent ${person}`,
    words.standInSoon(named(name), secondsLeft(view)),
    view.you !== null && button(words.wait, () => send("wait", { person })),
    inCharge(view) && button(words.botNow, () => send("stand_in", { person })),
  );
}

/** Until it is put away, once for each time that the controls come to be shared. @param {View} view */
function useSharing(view) {
  const [read, putAway] = useState(-1);
  const since = state.events.findLast((event) => event.type === "notice" && event.what === "shared_controls")?.n ?? 0;
  // Between matches at a named table, doing without the host is nothing out of the ordinary.
  if (view.title && betweenMatches(view)) return false;
  if (!view.shared_controls || !myself(view)?.member || read === since) return false;
  const text = isHost(view)
    ? words.youShare
    : logWords.notices.shared_controls(named(personOf(view, view.host_person)?.name));
  return notice(
    "shared",
    text,
    button(t.understood, () => putAway(since)),
  );
}

/** The lobby has the invitation in view. @param {View} view */
function useOldAddress(view) {
  const [read, putAway] = useState("");
  const names = listed(useShutOut(view));
  if (!names || names === read || view.status === "lobby") return false;
  const invite = async () => (await lazily(import("../../features/invitation/invite.js"))).openInvitation(view);
  return notice(
    "address",
    words.oldAddress(names),
    button(words.inviteAgain, invite, PRIMARY),
    button(words.notNow, () => putAway(names)),
  );
}

/** The request for a seat comes first. @param {View} view */
export function useNotices(view) {
  const sharing = useSharing(view);
  const oldAddress = useOldAddress(view);
  const back = button(words.back, () => send("back"), PRIMARY);
  return [
    request(view),
    oldAddress || absence(view) || sharing || waitingNotice(view),
    view.seats[view.you ?? -1]?.stand_in && notice("back", words.botPlaysForYou, back),
  ];
}
