// Whom "Play now" plays against, how fast, and by which rules. All of it is remembered.

import { t } from "../../i18n/words.js";
import { seatsOf } from "../../net/config.js";
import { lazily } from "../../state/lazy.js";
import { prefer, preferences } from "../../state/saved.js";
import { update } from "../../state/state.js";
import { button, picker } from "../../ui/controls.js";
import { sheet, showDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import words from "./en.js";

/** @import {Rules} from "../../net/wire.js" */

/** The fields of `create`. @param {Rules} rules */
export function soloTable(rules) {
  const { fewest, most, usual } = seatsOf(rules);
  const wished = preferences.botCount ? preferences.botCount + 1 : usual;
  return { seats: Math.min(Math.max(wished, fewest), most), bots: preferences.bots ?? "easy", pace: preferences.pace };
}

/** @param {Rules} rules @param {(rules: Rules) => void} changeRules */
function openChoices(rules, changeRules) {
  const { fewest, most } = seatsOf(rules);
  const counts = Object.fromEntries(
    Array.from({ length: most - fewest + 1 }, (_, n) => [fewest + n - 1, `${fewest + n - 1}`]),
  );
  /** @param {Parameters<typeof prefer>[0]} changes */
  const change = (changes) => {
    prefer(changes);
    dialog.draw();
    update();
  };
  async function editRules() {
    dialog.close();
    const editor = await lazily(import("../../features/house-rules/editor.js"));
    const edited = await editor.editRules({ rules, seats: soloTable(rules).seats });
    if (edited) changeRules(edited);
  }
  const dialog = showDialog(words.againstBots, "paper", (close) => {
    const { seats, bots, pace } = soloTable(rules);
    const body = [
      h(
        "div",
        { class: "row pair" },
        most > fewest && picker(words.howMany, counts, seats - 1, (count) => change({ botCount: Number(count) })),
        picker(words.level, t.levels, bots, (bots) => change({ bots })),
        picker(t.pace, t.paces, pace, (pace) => change({ pace })),
      ),
      pace === "instant" && h("p", { class: "muted small" }, words.neverWait),
      h("div", { class: "row fill" }, button(t.houseRules, editRules), button(words.done, close, { class: "primary" })),
    ];
    return sheet({ title: words.againstBots, close, body });
  });
}

/** Says what "Play now" will deal, and opens the choices. @param {Rules} rules @param {(rules: Rules) => void} changeRules */
export function soloButton(rules, changeRules) {
  const { seats, bots, pace } = soloTable(rules);
  const label = [words.botCount(seats - 1), t.levels[bots], pace !== "normal" && t.paces[pace]]
    .filter(Boolean)
    .join(" · ");
  return button([label, icon("down")], () => openChoices(rules, changeRules), { class: "solo" });
}
