// The dialogs that name, keep, share and delete house rules.

import { wordsOf } from "../../i18n/words.js";
/** @import {Rules} from "../../net/wire.js" */
import { confirmed } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h, patch } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { linkTo } from "./link.js";
import { forgetRules, LONGEST_NAME, nameOfRules, rulesNamed, saveRules, tidyName } from "./saved.js";

/** @type {typeof import("./en.js").default} */
const words = wordsOf("features/house-rules");

/** @param {Rules} rules @returns {Promise<unknown>} */
export function keepOrShare(rules) {
  const field = h("input", {
    value: nameOfRules(rules),
    maxlength: LONGEST_NAME,
    placeholder: words.nameExample,
    oninput: refresh,
  });
  const link = h("input", { readonly: true, onfocus: () => link.select() });
  const keepButton = h("button", { class: "primary" });
  const status = h("p", { class: "muted", role: "status" });
  const name = () => tidyName(field.value);

  function refresh() {
    link.value = linkTo({ name: name(), rules });
    patch(keepButton, rulesNamed(name()) ? words.replace : words.keep);
    patch(status);
  }

  /** @param {Event} event */
  function keep(event) {
    event.preventDefault();
    if (name()) saveRules({ name: name(), rules });
    else field.focus();
    patch(status, name() ? words.kept(name()) : words.nameMissing);
  }

  function copy() {
    link.focus();
    link.select();
    // navigator.clipboard is missing over plain http, and this works everywhere.
    patch(status, document.execCommand("copy") ? words.copied : words.copyYourself);
  }

  const share = () => navigator.share({ title: name() || words.title, url: link.value }).catch(() => {});
  const body = [
    h(
      "form",
      { class: "row", onsubmit: keep },
      h("label", { class: "field" }, h("span", {}, words.name), field),
      keepButton,
    ),
    h("label", { class: "field" }, h("span", {}, words.link), link),
    h(
      "div",
      { class: "row" },
      h("button", { onclick: copy }, words.copy),
      "share" in navigator && h("button", { onclick: share }, icon("share"), words.share),
    ),
    status,
  ];
  refresh();
  const dialog = openDialog({ title: words.keepOrShare, body });
  dialog.element.classList.add("rules-keeping");
  return dialog.closed;
}

/** Asks first, and says whether they are gone. @param {string} name */
export async function deleteRules(name) {
  const sure = await confirmed(words.deleteNamed(name), words.deleteMeans, { label: words.delete, danger: true });
  if (sure) forgetRules(name);
  return sure;
}
