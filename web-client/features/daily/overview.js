// The dialog of the day's deal: each game with how one's try stands, and the calendar.

import { figure, t } from "../../i18n/words.js";
import { address } from "../../net/address.js";
import { presets } from "../../net/config.js";
import { useUpdates } from "../../state/live-dialog.js";
import { savedSeat } from "../../state/saved.js";
import { presetName } from "../../table/games.js";
import { button, iconButton } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { Calendar } from "./calendar.js";
import words from "./en.js";
import entryWords from "./entry.en.js";
import { share } from "./outcome.js";
import { useToday } from "./today.js";
import { firstTry } from "./tries.js";

/** @import {Try} from "./tries.js" */
/** @import {Rules} from "../../net/wire.js" */

/** @param {Try} first */
function standing({ room, score, expert }) {
  if (score === undefined) return savedSeat(room) ? words.begun : words.givenUp;
  return expert === undefined ? t.points(score) : words.beside(figure(score), figure(expert));
}

/** @param {Rules} rules @param {Try | undefined} first @param {() => unknown} play */
function gameRow(rules, first, play) {
  const finished = first?.score !== undefined;
  const goThere = first && savedSeat(first.room) && (() => location.assign(address(`r/${first.room}`)));
  const label = goThere ? (finished ? words.seeResult : words.carryOn) : first ? words.again : words.play;
  const name = presetName(rules);
  return h(
    "li",
    { key: rules.preset, "data-preset": rules.preset },
    h("span", {}, h("b", {}, name), first && h("small", { class: "muted" }, standing(first))),
    finished && iconButton("share", `${t.share}: ${name}`, () => share(first)),
    button(label, goThere || play, { class: !finished && "primary", "aria-label": `${label}: ${name}` }),
  );
}

/** @param {{preset: string, play: (rules: Rules) => unknown}} props */
function Overview({ preset, play }) {
  useUpdates();
  const today = useToday();
  if (!today) return h("p", { role: "status" }, words.loading);
  const list = (/** @type {Rules[]} */ games) =>
    h(
      "ul",
      { class: "daily-games" },
      games.map((rules) => gameRow(rules, firstTry(today, rules.preset), () => play(rules))),
    );
  const isAtHand = (/** @type {Rules} */ rules) => rules.preset === preset || !!firstTry(today, rules.preset);
  const others = presets().filter((rules) => !isAtHand(rules));
  return [
    h("p", { class: "small" }, words.about),
    h(
      "div",
      {},
      list(presets().filter(isAtHand)),
      others.length > 0 && h("details", {}, h("summary", {}, words.otherGames), list(others)),
    ),
    h(Calendar, { today }),
  ];
}

/** @param {string} preset @param {(rules: Rules) => unknown} play */
export function openOverview(preset, play) {
  const begin = (/** @type {Rules} */ rules) => dialog.close(rules);
  const dialog = openDialog({ title: entryWords.title, body: h(Overview, { preset, play: begin }) }, "paper daily");
  dialog.closed.then((rules) => rules && play(rules));
}
