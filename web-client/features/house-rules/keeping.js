// Names, keeps, shares and deletes house rules. saved.js reads what this writes.

import { t } from "../../i18n/words.js";
/** @import {Rules} from "../../net/wire.js" */
import { config } from "../../net/config.js";
import { remember } from "../../store/storage.js";
import { choose, openDialog } from "../../ui/dialog.js";
import { h, patch } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { savedRules } from "./saved.js";

/** @typedef {typeof import("./en.js").default} Words */

/** @param {string} name */
const allBut = (name) => savedRules().filter((each) => each.name.toLowerCase() !== name.toLowerCase());

/** @param {string} name @param {Rules} rules */
function linkTo(name, { preset, ...switches }) {
  const pairs = Object.entries({ rules: preset, ...(name && { name }), ...switches });
  const written = new URLSearchParams(pairs.map(([key, value]) => [key, String(value)]));
  return new URL(`/#${written}`, config.public_url ?? config.lan_url ?? location.origin).href;
}

/** @param {Rules} rules @param {string | undefined} knownAs @param {Words} words @returns {Promise<unknown>} */
export function keepOrShare(rules, knownAs, words) {
  const field = h("input", { value: knownAs, maxlength: 40, placeholder: words.nameExample, oninput: refresh });
  const link = h("input", { readonly: true, onfocus: () => link.select() });
  const keepButton = h("button", { class: "primary" });
  const status = h("p", { class: "muted", role: "status" });
  const name = () => field.value.trim().replace(/\s+/g, " ");

  function refresh() {
    link.value = linkTo(name(), rules);
    patch(keepButton, allBut(name()).length < savedRules().length ? words.replace : words.keep);
    patch(status);
  }

  /** @param {Event} event */
  function keep(event) {
    event.preventDefault();
    if (name()) remember("house-rules", [{ name: name(), rules }, ...allBut(name())]);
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

/** Asks first, and says whether they are gone. @param {string} name @param {Words} words */
export async function deleteRules(name, words) {
  const choices = [
    { label: t.cancel, value: false },
    { label: words.delete, value: true, primary: true },
  ];
  const sure = await choose({ title: words.deleteNamed(name), body: h("p", {}, words.deleteMeans), choices });
  if (sure) remember("house-rules", allBut(name));
  return sure;
}
