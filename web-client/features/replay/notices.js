// The line above a replay: that the table is waiting, or how far a file has been checked.

import { t, wordsOf } from "../../i18n/words.js";
/** @import {Flaw} from "./audit.js" */
import { myTurn, observers, state } from "../../store/state.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h, patch } from "../../ui/dom.js";

/** @type {typeof import("./en.js").default} */
const words = wordsOf("features/replay");

/** The replay may lie over the score sheet or the standings. */
function closeAll() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** Follows the table that the replay hides, until the replay closes. @param {ReturnType<typeof openDialog>} dialog */
export function turnNotice({ closed }) {
  const line = h("div", { class: "replay-notice turn paper", role: "alert" });
  const follow = () =>
    patch(
      line,
      state.view &&
        myTurn(state.view) && [h("strong", {}, t.yourTurn), button(words.toTable, closeAll, { class: "primary" })],
    );
  observers.add(follow);
  closed.then(() => observers.delete(follow));
  follow();
  return line;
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
