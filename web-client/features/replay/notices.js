// The line above a replay: that the table is waiting, or whether a file is true.

import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../i18n/words.js";
import { useUpdates } from "../../state/live-dialog.js";
import { myTurn, state } from "../../state/state.js";
import { button } from "../../ui/controls.js";
import { closeDialogs, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import words from "./en.js";
import { verdictOn } from "./verdict.js";

/** @import {Flaw} from "./audit.js" */
/** @import {Verdict} from "./verdict.js" */

/** Follows the table that the replay hides. The replay may lie over the score sheet or the standings. */
export function TurnNotice() {
  useUpdates();
  const call = [h("strong", {}, t.yourTurn), button(words.toTable, closeDialogs, { class: "primary" })];
  return h("div", { class: "replay-notice turn paper", role: "alert" }, state.view && myTurn(state.view) && call);
}

/** What the browser has found wrong, or else the server's verdict. @param {{record: object, flaw: Flaw | null}} props */
export function FileNotice({ record, flaw }) {
  const [found, setFound] = useState(/** @type {Verdict | null} */ (null));
  const check = () => {
    setFound(null);
    verdictOn(record).then(setFound);
  };
  useLayoutEffect(() => void (flaw || check()), []);
  const verdict = flaw ? "wrong" : (found?.verdict ?? "checking");
  const said = flaw ? words.flaws[flaw.what](flaw.round) : words.verdicts[verdict](found ?? {});
  const body = [said, verdict === "right" && words.rightMeans, words.byCommand].map((text) => text && h("p", {}, text));
  const command = h("p", {}, h("code", {}, "rummy verify FILE"));
  const explain = () => openDialog({ title: words.trustTitle, body: [...body, command] });
  const flawed = verdict === "wrong" || verdict === "not_a_record";
  return h(
    "div",
    { class: flawed ? "replay-notice flawed paper" : "replay-notice", "data-verdict": verdict },
    h("p", { class: flawed && "error", "aria-live": "polite" }, said),
    verdict === "failed"
      ? button(words.checkAgain, check, { class: "quiet" })
      : button(words.more, explain, { class: "quiet", "aria-haspopup": "dialog" }),
  );
}
