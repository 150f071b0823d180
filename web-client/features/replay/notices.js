// The line above a replay: that the table is waiting, or how far a file has been checked.

import { t } from "../../i18n/words.js";
import { myTurn, state, useUpdates } from "../../state/state.js";
import { button } from "../../ui/controls.js";
import { closeDialogs, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import words from "./en.js";

/** @import {Flaw} from "./audit.js" */

/** Follows the table that the replay hides. The replay may lie over the score sheet or the standings. */
export function TurnNotice() {
  useUpdates();
  const call = [h("strong", {}, t.yourTurn), button(words.toTable, closeDialogs, { class: "primary" })];
  return h("div", { class: "replay-notice turn paper", role: "alert" }, state.view && myTurn(state.view) && call);
}

/** @param {Flaw | null} flaw */
export function fileNotice(flaw) {
  const said = flaw ? words.flaws[flaw.what](flaw.round) : words.partlyChecked;
  const body = [flaw ? said : words.checkedMeans, words.uncheckedMeans].map((text) => h("p", {}, text));
  const command = h("p", {}, h("code", {}, "rummy verify FILE"));
  const explain = () => openDialog({ title: words.trustTitle, body: [...body, command] });
  return h(
    "div",
    { class: flaw ? "replay-notice flawed paper" : "replay-notice" },
    h("p", { class: flaw && "error" }, said),
    button(words.more, explain, { class: "quiet", "aria-haspopup": "dialog" }),
  );
}
