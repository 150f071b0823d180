// The small mark beside a round's result, and the sheet that says what it means.

import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { checkDeal } from "./check.js";
import words from "./en.js";

/** @import {View} from "../../net/wire.js" */

const SHIELD = "M12 2l8 3v6c0 5-3 9-8 11-5-2-8-6-8-11V5z";
const SIGNS = { checked: "M8 12l3 3 5-6", unused: "M12 7v6m0 3v.1", unseen: "M8.5 12h7", failed: "M9 9l6 6m0-6-6 6" };

/** @param {keyof typeof SIGNS} state */
const shield = (state) =>
  h(
    "svg",
    { class: "icon fair-sign", "data-sign": state, viewBox: "0 0 24 24", "aria-hidden": "true" },
    h("path", { d: SHIELD + SIGNS[state] }),
  );

/** @param {View} view of a finished round */
export function fairMark(view) {
  const { shuffle } = view;
  if (!shuffle) return null;
  const check = checkDeal(view, shuffle);
  const onclick = () => openDialog({ title: words.title, body: explanation(check, shuffle.secret) });
  const props = { class: "quiet fair-mark", "data-verdict": check.verdict, "aria-haspopup": "dialog", onclick };
  return h("button", props, shield(check.verdict), h("span", {}, words.verdicts[check.verdict].mark));
}

/** @param {ReturnType<typeof checkDeal>} check @param {string} secret */
function explanation({ verdict, findings, hash, random }, secret) {
  const lines = /** @type {const} */ (["hash", "share", "bots", "cards"]).map((name) => {
    const state = findings[name] === null ? "unseen" : findings[name] ? "checked" : "failed";
    const text = /** @type {Record<string, string>} */ (words.findings[name])[state];
    return text && h("li", {}, shield(state), text);
  });
  const numbers = Object.entries({ hash, secret, random }).flatMap(([name, hex]) =>
    hex ? [h("dt", {}, words.numbers[name]), h("dd", {}, hex)] : [],
  );
  const { mark, meaning } = words.verdicts[verdict];
  return [
    h("div", { class: "fair-verdict" }, shield(verdict), h("h3", {}, mark), h("p", {}, meaning)),
    h("ul", { class: "fair-findings" }, lines),
    h("h3", {}, words.how),
    h("p", {}, words.method),
    h("p", {}, words.limits),
    h("details", { class: "fair-numbers" }, h("summary", {}, words.details), h("dl", {}, numbers)),
  ];
}
