// For play over days: the button that asks for notifications, and the one that nudges whoever is awaited.

import { useState } from "preact/hooks";
import { explain, named, t } from "../../i18n/words.js";
import { Refusal } from "../../net/socket.js";
import { myself, ownAsk, personOf } from "../../state/people.js";
import { attempt, send, state } from "../../state/state.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { shutOut } from "../invitation/addresses.js";
import { linkBox, linkTo, openMemberLink, openPersonalLink } from "../invitation/invitation.js";
import words from "./en.js";
import { obstacle, switchOff, switchOn } from "./subscription.js";

/** @import {View} from "../../net/wire.js" */
/** @import {Person} from "../../state/people.js" */
/** @import {Child} from "../../ui/dom.js" */

/** @param {string} why @param {Child} [more] */
const sayWhyNot = (why, more) =>
  openDialog({ title: words.notYet, body: [h("p", {}, why), more, h("p", {}, words.nudgeInstead)] });

/** @param {View} view */
async function ask(view) {
  const why = obstacle();
  const personalLink = why === "homeScreen" && button(words.personalLink, () => openPersonalLink(view));
  if (why) return sayWhyNot(words.obstacles[why], personalLink);
  try {
    if (!(await switchOn()) && obstacle()) sayWhyNot(words.obstacles.blocked);
  } catch (trouble) {
    sayWhyNot(trouble instanceof Refusal ? explain(trouble) : words.failed);
  }
}

/** @param {View} view @param {Child} [sign] an icon before its words */
export function pushControl(view, sign) {
  const { push } = state;
  if (!(myself(view)?.member || ownAsk(view)) || (!view.settings.slow && push !== "on")) return false;
  const change = () => (push === "on" ? attempt(switchOff) : push === "off" && ask(view));
  return button([sign, push === "on" ? words.stop : words.tellMe], change, {
    key: "push",
    "aria-busy": push === "changing",
  });
}

/** @param {View} view @param {Person} who */
function writeTo(view, who) {
  if (shutOut(view).some(({ person }) => person === who.person)) return openMemberLink(who);
  const [name, url] = [named(who.name), linkTo(view.room)];
  const showLink = () =>
    openDialog({ title: words.nudge(name), body: [h("p", {}, words.sendLink(name)), linkBox(url)] });
  if (!navigator.share) return showLink();
  const message = view.status === "playing" && who.seat === view.turn ? words.message : words.call;
  // A slow answer to the nudge can cost the tap its right to open the share sheet. Closing the sheet is an AbortError.
  navigator
    .share({ text: message(name, view.title ?? t.title), url })
    .catch((failure) => failure.name === "AbortError" || showLink());
}

/** By a notification if they get those, and else by a message of one's own. @param {{view: View, who: Person}} props */
function Nudge({ view, who }) {
  const [notified, setNotified] = useState(false);
  async function nudge() {
    const reply = await send("nudge", { person: who.person });
    if (reply?.notified) setNotified(true);
    else if (reply) writeTo(view, who);
  }
  return [
    notified && h("p", { role: "status" }, words.nudged(named(who.name))),
    button(notified ? words.writeToo : words.nudge(named(who.name)), nudge, { key: "nudge" }),
  ];
}

/** Whom this player or asker is waiting for. @param {View} view */
function awaitedBy(view) {
  const member = myself(view)?.member;
  const waitsForHost = view.host_awaited === "ask" ? ownAsk(view) : view.host_awaited && member;
  if (waitsForHost && !view.in_charge.length) return personOf(view, view.host_person);
  const seat = member && view.status === "playing" && view.seats[view.turn];
  return seat && !seat.bot && !seat.stand_in ? personOf(view, seat.person) : undefined;
}

/** Shown while the table waits for someone who is away. @param {View} view */
export function waitingNotice(view) {
  const awaited = view.settings.slow && awaitedBy(view);
  if (!awaited || awaited.connected) return false;
  return h(
    "div",
    { class: "notice paper awaited", key: "awaited" },
    h(Nudge, { view, who: awaited, key: awaited.person }),
    state.push !== "on" && pushControl(view),
  );
}
