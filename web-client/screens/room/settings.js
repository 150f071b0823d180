// The table's settings: its name and how long it is kept, the pace of play, and ending or deleting it.

import { t } from "../../i18n/words.js";
import { allSwitches } from "../../net/config.js";
import { leave } from "../../state/entrances.js";
import { openLiveDialog } from "../../state/live-dialog.js";
import { betweenMatches, isHost, members } from "../../state/people.js";
import { prefer } from "../../state/saved.js";
import { attempt, current, inCharge, send } from "../../state/state.js";
import { entryOf } from "../../table/games.js";
import { askText, button, checkbox, confirmed, picker } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import words from "./settings.en.js";

/** @import {Pace, Rules, View} from "../../net/wire.js" */

const LONGEST_TITLE = 40;
const A_YEAR = 365;
const TURN_LIMITS = [0, 30, 60, 120, 300];
const TURN_DAYS = [0, 1, 2, 3, 4, 5, 6, 7];

/** @param {object} fields */
const configure = (fields) => send("configure", fields);

/** The pace of a game alone is that of the next "Play now". @param {Pace} pace */
export function setPace(pace) {
  if (members(current()).length < 2) prefer({ pace });
  configure({ pace });
}

export async function nameTable() {
  const props = {
    defaultValue: current().title,
    maxlength: LONGEST_TITLE,
    placeholder: words.titleExample,
    required: false,
  };
  const title = await askText(words.nameTable, words.tableName, props);
  if (title === null) return;
  if (title.trim() || !current().title || (await confirmed(words.dropName, words.reallyDropName))) configure({ title });
}

/** @param {View} view */
export const keptFor = (view) => words.keptFor(view.kept_days, !view.title && members(view).length < 2);

/** @param {View} view */
const howToKeepLonger = (view) => view.kept_days <= A_YEAR && (view.title ? words.matchKeeps : words.nameKeeps);

/** @param {Rules} rules */
const slowNote = (rules) => entryOf(rules).slowNote?.(allSwitches(rules)) ?? "";

/** What the settings mean for those who play. @param {View} view */
export function settingsNotes({ settings, rules }) {
  const { slow, turn_days, turn_limit, closed, hints } = settings;
  return [
    slow && words.slowNote(turn_days),
    slow && slowNote(rules),
    !slow && turn_limit > 0 && `${words.turnLimit}: ${t.seconds(turn_limit)}`,
    !hints && words.noHints,
    closed && words.isClosed,
  ].flatMap((text) => (text ? h("p", { class: "muted small" }, text) : []));
}

/** @param {View} view */
function limitPicker({ settings }) {
  /** @param {number[]} values @param {(n: number) => string} written */
  const options = (values, written) => Object.fromEntries(values.map((n) => [n, n ? written(n) : words.noLimit]));
  const [name, limits] = settings.slow
    ? /** @type {const} */ (["turn_days", options(TURN_DAYS, words.days)])
    : /** @type {const} */ (["turn_limit", options([...TURN_LIMITS, settings.turn_limit], t.seconds)]);
  return picker(words.turnLimit, limits, settings[name], (limit) => configure({ [name]: Number(limit) }));
}

export const openSettings = () =>
  openLiveDialog(words.tableSettings, (view, close) => {
    const { settings, title, rules } = view;
    /** @param {string} label @param {string} question @param {() => unknown} run */
    const final = (label, question, run) =>
      button(label, async () => (await confirmed(label, question, { danger: true })) && run(), {
        class: "danger",
        key: label,
      });
    const endMatch = async () => {
      // The question was about this match, and another may have begun since.
      if (current().match === view.match && (await send("end_match"))) close();
    };
    return (
      inCharge(view) && [
        isHost(view) && button(title ? words.renameTable : words.nameTable, nameTable, { key: "title" }),
        h("p", { class: "muted small" }, keptFor(view), " ", howToKeepLonger(view)),
        h(
          "div",
          { class: "row pair" },
          picker(t.bots, t.levels, settings.bots, (bots) => configure({ bots })),
          picker(t.pace, t.paces, settings.pace, setPace),
          limitPicker(view),
        ),
        h(
          "div",
          {},
          checkbox(words.allowHints, settings.hints, (hints) => configure({ hints })),
          isHost(view) && checkbox(words.closeRoom, settings.closed, (closed) => configure({ closed })),
          checkbox(words.slow, settings.slow, (slow) => configure({ slow })),
          h("p", { class: "muted small" }, `${words.slowNote(0)} ${slowNote(rules)}`.trim()),
        ),
        h(
          "div",
          { class: "menu" },
          !betweenMatches(view) && final(words.endMatch, words.reallyEndMatch, endMatch),
          isHost(view) && final(words.deleteTable, words.reallyDelete, () => attempt(() => leave("delete_room"))),
        ),
      ]
    );
  });
