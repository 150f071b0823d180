// One's result beside the expert's with the same cards, and the ways on from there.

import { useLayoutEffect, useState } from "preact/hooks";
import { explain, figure, t } from "../../i18n/words.js";
import { address } from "../../net/address.js";
import { request } from "../../net/socket.js";
import { players, update } from "../../state/state.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { avatar } from "../../ui/faces.js";
import { icon } from "../../ui/icons.js";
import { replay } from "../replay/entry.js";
import { Calendar } from "./calendar.js";
import words from "./en.js";
import { outcomeOf, share } from "./outcome.js";
import { streakBadge, useToday } from "./today.js";
import { firstTry, noteTry, streakOn } from "./tries.js";

/** @import {View} from "../../net/wire.js" */
/** @import {Child} from "../../ui/dom.js" */

/** @typedef {{score: number, place: number, record: any}} Played */

/** A robot's that no seat has. */
const EXPERTS_FACE = 105;

/** @param {Played} expert */
async function showExpert({ record }) {
  record.rounds[0].seats[0].name = words.expert;
  (await replay()).showRecord(record);
}

/** @param {string} name @param {number | null} face @param {Omit<Played, "record"> | undefined} result @param {Child} way */
const side = (name, face, result, way) =>
  h(
    "div",
    { class: "side" },
    h("span", { class: "who" }, avatar({ face }), h("b", {}, name)),
    h("strong", {}, result ? figure(result.score) : "…"),
    h("small", { class: "muted" }, result && words.place(result.place)),
    way,
  );

/** @param {{view: View}} props of a day's deal that is over */
export function Comparison({ view }) {
  const [expert, setExpert] = useState(/** @type {Played | undefined} */ (undefined));
  const [trouble, setTrouble] = useState("");
  async function ask() {
    setTrouble("");
    const played = await request("expert").catch((refusal) => setTrouble(explain(refusal)));
    if (!played) return;
    setExpert(played);
    noteTry(view, played.score);
    update();
  }
  useLayoutEffect(() => void ask(), []);

  const { score, face } = players(view)[0];
  const outcome = expert && outcomeOf({ preset: view.rules.preset, score, expert: expert.score });
  const own = button(words.ownReplay, async () => (await replay()).openReplay());
  const theirs = expert
    ? button(words.expertsReplay, () => showExpert(expert))
    : trouble && button(words.tryAgain, ask);
  return h(
    "section",
    { class: "panel paper daily-comparison", "data-outcome": outcome },
    h("h3", { "aria-live": "polite" }, outcome ? words.outcomes[outcome] : trouble || words.expertPlays),
    side(t.you, face, { score, place: view.places[0] }, own),
    side(words.expert, EXPERTS_FACE, expert, theirs),
    h("p", { class: "muted small" }, words.wins[view.wins], ownTry(view)?.room !== view.room && ` ${words.notFirst}`),
  );
}

/** @param {View} view */
const ownTry = (view) => firstTry(view.daily ?? "", view.rules.preset);

/** The streak that leads to the calendar, sharing, and the way back. @param {{view: View}} props */
export function Onward({ view }) {
  const today = useToday();
  const [first, streak] = [ownTry(view), today ? streakOn(today) : 0];
  const calendar = () => openDialog({ title: words.calendar, body: h(Calendar, { today }) }, "paper daily");
  return [
    today &&
      button(streak ? [h("span", { class: "unseen" }, words.calendar), streakBadge(streak)] : words.calendar, calendar),
    first?.room === view.room && button([icon("share"), t.share], () => share(first), { class: "primary" }),
    button(t.startPage, () => location.assign(address())),
  ];
}

export const shuffleNote = () => h("p", { class: "muted small" }, words.shuffled);
