// What needs an answer or a look, above whatever the room shows: requests for a seat, an absent player, shared controls.

import { useState } from "preact/hooks";
import { useShutOut } from "../../features/invitation/addresses.js";
import { waitingNotice } from "../../features/push/control.js";
import { listed, named, t } from "../../i18n/words.js";
import { lazily } from "../../state/lazy.js";
import { betweenMatches, isHost, personOf } from "../../state/people.js";
import { inCharge, secondsLeft, send, state } from "../../state/state.js";
import logWords from "../../table/log.en.js";
import { button } from "../../ui/controls.js";
import words from "./notices.en.js";
import { notice, usePeopleNotice } from "./people/notices.js";

/** @import {View} from "../../net/wire.js" */

const PRIMARY = { class: "primary" };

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
  if (!view.shared_controls || !inCharge(view) || read === since) return false;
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
  const shutOut = useShutOut(view);
  const names = shutOut.length > 0 && listed(shutOut);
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
  const [aboutPeople, sharing] = [usePeopleNotice(view), useSharing(view)];
  const oldAddress = useOldAddress(view);
  const back = button(words.back, () => send("back"), PRIMARY);
  return [
    aboutPeople,
    oldAddress || absence(view) || sharing || waitingNotice(view),
    view.seats[view.you ?? -1]?.stand_in && notice("back", words.botPlaysForYou, back),
  ];
}
