// For play over days: the button that asks for notifications, and the one that nudges whoever is awaited.

import { explain, named, t } from "../../i18n/words.js";
import { Refusal } from "../../net/socket.js";
import { myself } from "../../state/people.js";
import { attempt, state } from "../../state/state.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { linkBox, linkTo, openPersonalLink } from "../invitation/invitation.js";
import words from "./en.js";
import { obstacle, switchOff, switchOn } from "./subscription.js";

/** @import {View} from "../../net/wire.js" */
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

/** @param {View} view */
export function pushControl(view) {
  const { push } = state;
  if (!myself(view)?.member || (!view.settings.slow && push !== "on")) return false;
  const change = () => (push === "on" ? attempt(switchOff) : push === "off" && ask(view));
  return button(push === "on" ? words.stop : words.tellMe, change, { key: "push", "aria-busy": push === "changing" });
}

/** @param {View} view @param {string} name */
function nudge({ room, title }, name) {
  const [text, url] = [words.message(name, title ?? t.title), linkTo(room)];
  // Closing the share sheet counts as a failure.
  if (navigator.share) navigator.share({ text, url }).catch(() => {});
  else openDialog({ title: words.nudge(name), body: [h("p", {}, words.sendLink(name)), linkBox(url)] });
}

/** Shown while the table waits for someone who is away. @param {View} view */
export function waitingNotice(view) {
  const awaited = view.settings.slow && view.status === "playing" && view.seats[view.turn];
  if (!awaited || awaited.bot || awaited.connected || awaited.stand_in || !myself(view)?.member) return false;
  const name = named(awaited.name);
  return h(
    "div",
    { class: "notice paper awaited", key: "awaited" },
    button(words.nudge(name), () => nudge(view, name), { key: "nudge" }),
    state.push !== "on" && pushControl(view),
  );
}
