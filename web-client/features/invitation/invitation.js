// Links to hand on: as text, by the share sheet, or as a QR code.

import { useState } from "preact/hooks";
import { named, t } from "../../i18n/words.js";
import { isPrivate, isTemporary, publicAddress } from "../../net/address.js";
import { ownToken } from "../../state/entrances.js";
import { current, send } from "../../state/state.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h, later } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import words from "./en.js";
import sharingWords from "./sharing.en.js";

/** @import {View} from "../../net/wire.js" */
/** @import {Person} from "../../state/people.js" */
/** @import {Child} from "../../ui/dom.js" */

/** @param {string} room */
export const linkTo = (room) => publicAddress(`r/${room}`);

/** @param {string} text */
export const qrCode = (text) =>
  later(text, async () => {
    /** @type {string[]} */
    const rows = (await send("qr", { text }))?.rows ?? [];
    const d = rows.flatMap((row, y) => [...row].map((dot, x) => (dot === "1" ? `M${x} ${y}h1v1h-1z` : ""))).join("");
    const viewBox = `-4 -4 ${rows.length + 8} ${rows.length + 8}`;
    return h("svg", { class: "qr", viewBox, role: "img", "aria-label": words.qrCode }, h("path", { d }));
  });

function CopyButton() {
  const [copied, setCopied] = useState(false);
  const onclick = (/** @type {{currentTarget: HTMLElement}} */ { currentTarget }) => {
    currentTarget.closest(".link")?.querySelector("input")?.select();
    // Unlike navigator.clipboard, this works over plain http as well.
    setCopied(document.execCommand("copy"));
    currentTarget.focus();
  };
  return h("button", { onclick, "aria-live": "polite" }, copied ? [icon("check"), words.copied] : words.copyLink);
}

/** @param {string} url @param {Child} [extra] one more button */
export function linkBox(url, extra) {
  // Closing the share sheet counts as a failure.
  const share = () => navigator.share({ title: current().title ?? t.title, url }).catch(() => {});
  return h(
    "div",
    { class: "link stack" },
    h("input", { readonly: true, value: url, "aria-label": words.link }),
    h(
      "div",
      { class: "row fill" },
      "share" in navigator && button([icon("share"), t.share], share),
      h(CopyButton),
      extra,
    ),
    isPrivate() && h("p", { class: "muted small" }, words.onlyHere),
    isTemporary(url) && url.includes("#me=") && h("p", { class: "muted small" }, words.temporary),
  );
}

/** @param {string} label @param {string} code */
export const bigCode = (label, code) =>
  h("p", { class: "code" }, h("span", { class: "muted" }, label, " "), h("b", {}, code));

/** The secret is in the fragment, which no server or proxy is ever sent. @param {View} view */
export function openPersonalLink(view) {
  const link = `${linkTo(view.room)}#me=${ownToken()}`;
  const move = () => {
    dialog.close();
    openMove(view);
  };
  const body = [h("p", {}, words.personalLinkHow), qrCode(link), linkBox(link)];
  const dialog = openDialog({ title: words.personalLink, body, actions: button(words.moveSeat, move) });
}

/** @param {View} view */
async function openMove({ room }) {
  const reply = await send("move_seat");
  if (!reply) return;
  const link = `${linkTo(room)}#move=${reply.code}`;
  const how = h("p", {}, words.moveHow(Math.round(reply.seconds / 60)));
  openDialog({
    title: words.moveSeat,
    body: [how, qrCode(link), bigCode(words.moveCode, `${room} ${reply.code}`), linkBox(link)],
  });
}

/** The host's one-time link for a member. True if it was made. @param {Person} member */
export async function openMemberLink(member) {
  const reply = await send("invite", { person: member.person });
  if (!reply) return false;
  const [name, { room, status }] = [named(member.name), current()];
  const link = `${linkTo(room)}#move=${reply.code}`;
  const how = h("p", {}, sharingWords.onlyFor(name, Math.round(reply.seconds / 86400)));
  const caveat = status === "playing" && member.seat !== null && h("p", {}, sharingWords.fromNextDeal(name));
  openDialog({ title: sharingWords.linkFor(name), body: [how, caveat, qrCode(link), linkBox(link)] });
  return true;
}
