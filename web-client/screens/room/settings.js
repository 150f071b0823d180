// The room's rules and the host's settings, in the lobby and in play.

/** @import {View} from "../../net/wire.js" */
import { differences } from "../../features/house-rules/differences.js";
import { t } from "../../i18n/words.js";
import { prefer, preferences } from "../../store/saved.js";
import { send } from "../../store/state.js";
import { askText, checkbox, picker } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { hasHouseRules } from "../start/games.js";

/** @param {View} view */
export const ruleDifferences = ({ rules }) => hasHouseRules(rules) && differences(rules);

export async function rename() {
  const name = (await askText(t.rename, t.yourName, { value: preferences.name, maxlength: 24 }))?.trim();
  if (name && (await send("rename", { name }))) prefer({ name });
}

/** @param {View} view */
export function hostSettings({ settings, status }) {
  const limits = Object.fromEntries(
    [0, 30, 60, 120, 300, settings.turn_limit].map((seconds) => [seconds, seconds ? t.seconds(seconds) : t.noLimit]),
  );
  return h(
    "div",
    { class: "row pair", key: "settings" },
    status === "lobby" && picker(t.bots, t.levels, settings.bots, (bots) => send("configure", { bots })),
    picker(t.pace, t.paces, settings.pace, (pace) => send("configure", { pace })),
    picker(t.turnLimit, limits, settings.turn_limit, (limit) => send("configure", { turn_limit: Number(limit) })),
    checkbox(t.allowHints, settings.hints, (hints) => send("configure", { hints })),
  );
}
