// Notices about who is who: a request for a seat, an entry that says it is a member, and the role of a host who is gone.

import { useState } from "preact/hooks";
import { named, t } from "../../../i18n/words.js";
import { betweenMatches, isCalled, isHost, myself, personOf } from "../../../state/people.js";
import { savedSeat, saveSeat } from "../../../state/saved.js";
import { inCharge, send, update } from "../../../state/state.js";
import { button } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import words from "../notices.en.js";
import { admit, chooseSeat, claimedBy } from "./admit.js";

/** @import {View} from "../../../net/wire.js" */
/** @import {Child} from "../../../ui/dom.js" */

const PRIMARY = { class: "primary" };

/** @param {string | number} key @param {string} text @param {Child[]} buttons */
export const notice = (key, text, ...buttons) => h("div", { class: "notice paper", key }, h("p", {}, text), buttons);

/** @param {View} view */
function request(view) {
  // Whoever asked for their place, and then came back by their personal link, has left that request behind.
  const waiting = view.asks.filter(
    ({ person, name, connected, granted }) =>
      !granted && person !== view.me && (connected || !isCalled(myself(view), name)),
  );
  const ask = waiting.find(({ connected }) => connected) ?? waiting[0];
  if (!ask || !inCharge(view)) return false;
  const claimed = claimedBy(view, ask);
  const text = claimed
    ? words.wantsBack(named(claimed.name))
    : words.wantsSeat(ask.name ? named(ask.name) : words.someone);
  const recognise = () => send("admit", { ask: ask.ask, same: true });
  return notice(
    ask.ask,
    waiting.length > 1 ? `${text} ${words.moreAsks(waiting.length - 1)}` : text,
    claimed && isHost(view)
      ? [button(words.thatIs(named(claimed.name)), recognise, PRIMARY), button(words.no, () => chooseSeat(ask))]
      : [
          button(words.admit, () => admit(view, ask), PRIMARY),
          button(words.decline, () => send("decline", { ask: ask.ask })),
        ],
  );
}

/** For the host, whenever the two can be joined. @param {View} view @param {string[]} skipped @param {(key: string) => void} skip */
function double(view, skipped, skip) {
  for (const { person, into } of isHost(view) ? view.doubles : []) {
    const [entry, member, key] = [personOf(view, person), personOf(view, into), `double ${person}`];
    if (!entry || !member || skipped.includes(key) || (entry.connected && member.connected)) continue;
    if (!betweenMatches(view) && entry.seat !== null && member.seat !== null) continue;
    return notice(
      key,
      into === view.me ? words.saysItIsYou(named(entry.name)) : words.saysItIs(named(entry.name), named(member.name)),
      button(
        into === view.me ? words.thatIsMe : words.thatIs(named(member.name)),
        () => send("merge", { person, into }),
        PRIMARY,
      ),
      button(words.notNow, () => skip(key)),
    );
  }
  return false;
}

/** @param {View} view @param {string[]} skipped @param {(key: string) => void} skip */
function role(view, skipped, skip) {
  const { takeover, room } = view;
  const host = named(personOf(view, view.host_person)?.name);
  if (view.heirs.includes(view.me) && !skipped.includes("heir")) {
    const take = button(words.becomeHost, () => send("take_host"), PRIMARY);
    return notice(
      "heir",
      words.hostGone(host),
      take,
      button(words.notNow, () => skip("heir")),
    );
  }
  if (!takeover || isHost(view) || !myself(view)?.member || savedSeat(room)?.takeover === takeover.event) return false;
  const understood = () => {
    saveSeat(room, { takeover: takeover.event });
    update();
  };
  return notice("takeover", words.tookOver(host, named(takeover.former_host)), button(t.understood, understood));
}

/** One at a time, so that the table keeps its room. @param {View} view */
export function usePeopleNotice(view) {
  const [skipped, setSkipped] = useState(/** @type {string[]} */ ([]));
  const skip = (/** @type {string} */ key) => setSkipped([...skipped, key]);
  return request(view) || double(view, skipped, skip) || role(view, skipped, skip);
}
