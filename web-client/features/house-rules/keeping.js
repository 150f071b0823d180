// The dialogs that name, keep, share and delete house rules.

import { useRef, useState } from "preact/hooks";
import { t } from "../../i18n/words.js";
import { button, confirmed, field, form } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import words from "./en.js";
import { linkTo } from "./link.js";
import { forgetRules, LONGEST_NAME, nameOfRules, rulesNamed, saveRules, tidyName } from "./saved.js";

/** @import {Rules} from "../../net/wire.js" */

/** @param {{rules: Rules}} props */
function Keeping({ rules }) {
  const [typed, setTyped] = useState(nameOfRules(rules) ?? "");
  const [status, setStatus] = useState("");
  const link = useRef(/** @type {HTMLInputElement | null} */ (null));
  const name = tidyName(typed);
  const url = linkTo({ name, rules });

  /** @param {{currentTarget: HTMLInputElement}} event */
  function oninput({ currentTarget }) {
    setTyped(currentTarget.value);
    setStatus("");
  }

  /** @param {string} _ @param {HTMLInputElement} input */
  function keep(_, input) {
    if (name) saveRules({ name, rules });
    else input.focus();
    setStatus(name ? words.kept(name) : words.nameMissing);
  }

  function copy() {
    link.current?.focus();
    link.current?.select();
    // navigator.clipboard is missing over plain http, and this works everywhere.
    setStatus(document.execCommand("copy") ? words.copied : words.copyYourself);
  }

  const share = () => navigator.share({ title: name || words.title, url }).catch(() => {});
  const nameInput = h("input", { value: typed, maxlength: LONGEST_NAME, placeholder: words.nameExample, oninput });
  const keepButton = h(
    "button",
    { class: "primary" },
    rulesNamed(name) && status !== words.kept(name) ? words.replace : words.keep,
  );
  const shareButton = "share" in navigator && button([icon("share"), t.share], share);
  return [
    form("row", keep, field(words.name, nameInput), keepButton),
    field(words.link, h("input", { readonly: true, value: url, ref: link, onfocus: () => link.current?.select() })),
    h("div", { class: "row" }, button(words.copy, copy), shareButton),
    h("p", { class: "muted", role: "status" }, status),
  ];
}

/** @param {Rules} rules */
export const keepOrShare = (rules) =>
  openDialog({ title: words.keepOrShare, body: h(Keeping, { rules }) }, "paper rules-keeping").closed;

/** Asks first, and says whether they are gone. @param {string} name */
export async function deleteRules(name) {
  const sure = await confirmed(words.deleteNamed(name), words.deleteMeans, { label: words.delete, danger: true });
  if (sure) forgetRules(name);
  return sure;
}
