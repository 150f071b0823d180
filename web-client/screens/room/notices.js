// What needs an answer or a look, above whatever the room shows: requests for a seat, an absent player, shared controls.

/** @import {View} from "../../net/wire.js" */
import { waitingNotice } from "../../features/push/control.js";
import { betweenMatches, isCalled, isHost, myself, personOf } from "../../store/people.js";
import { inCharge, secondsLeft, send, state, update } from "../../store/state.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { admit, claimedBy } from "./people/admit.js";
import { named, words } from "./words.js";

const PRIMARY = { class: "primary" };

/** @param {string | number} key @param {string} text @param {(HTMLElement | false)[]} buttons */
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
function sharing(view) {
  const since = state.events.findLast((event) => event.type === "notice" && event.what === "shared_controls")?.n ?? 0;
  // Between matches at a named table, doing without the host is nothing out of the ordinary.
  if (view.title && betweenMatches(view)) return false;
  if (!view.shared_controls || !myself(view)?.member || state.sharingRead === since) return false;
  const text = isHost(view)
    ? words.youShare
    : words.notices.shared_controls(named(personOf(view, view.host_person)?.name));
  return notice(
    "shared",
    text,
    button(words.understood, () => update({ sharingRead: since })),
  );
}

/** @param {View} view */
export const notices = (view) =>
  h(
    "div",
    { class: "notices", key: "notices" },
    h("div", { "aria-live": "polite" }, request(view)),
    absence(view) || sharing(view) || waitingNotice(view),
    view.seats[view.you ?? -1]?.stand_in &&
      notice(
        "back",
        words.botPlaysForYou,
        button(words.back, () => send("back"), PRIMARY),
      ),
  );
