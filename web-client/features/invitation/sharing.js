// The invitation on the server's own computer, which can open the server to the home network or the internet.

import { useEffect, useState } from "preact/hooks";
import { named, t } from "../../i18n/words.js";
import { address, isPrivate, takeAddresses } from "../../net/address.js";
import { useUpdates } from "../../state/live-dialog.js";
import { current, state, update } from "../../state/state.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { newcomers } from "./addresses.js";
import { bigCode, linkBox, linkTo, openMemberLink, qrCode } from "./invitation.js";
import words from "./sharing.en.js";

/** @import {Person} from "../../state/people.js" */
/** @import {Child} from "../../ui/dom.js" */

/**
 * @typedef {object} Tunnel
 * @property {"off" | "missing" | "signed_out" | "opening" | "open" | "failed"} state
 * @property {"tailscale" | "cloudflare" | null} provider
 * @property {string | null} url
 * @property {string | null} approval
 * @property {string} said
 */
/** @typedef {{system: "windows" | "mac" | "linux", home_url: string | null, home_failed: boolean, internet: Tunnel}} Reach */
/** @typedef {(what: "/home" | "/internet" | "/stop") => unknown} Change */

const POLL_MS = 1000;
const INSTALL = { windows: "winget install --id Cloudflare.cloudflared", mac: "brew install cloudflared", linux: "" };

/** @param {Child[]} text */
const note = (...text) => h("p", { class: "muted small" }, text);

/** @param {string} href @param {string} [label] */
const outward = (href, label = href.replace("https://", "")) =>
  h("a", { href, target: "_blank", rel: "noreferrer" }, label);

/** @returns {[Reach | null, Change]} */
function useReach() {
  const [reach, setReach] = useState(/** @type {Reach | null} */ (null));
  const ask = async (what = "") => {
    // Under the page's own policy, some browsers would name no origin, and the server would refuse.
    const response = await fetch(address(`sharing${what}`), {
      method: what ? "POST" : "GET",
      referrerPolicy: "origin",
    });
    /** @type {Reach} */
    const now = await response.json();
    setReach((before) => (JSON.stringify(before) === JSON.stringify(now) ? before : now));
    if (takeAddresses({ public_url: now.internet.url, lan_url: now.home_url })) update();
  };
  // While the server is out of reach, the page's banner says so.
  const tryAsking = (what = "") => ask(what).catch(() => {});
  useEffect(() => {
    tryAsking();
    const timer = setInterval(() => document.hidden || tryAsking(), POLL_MS);
    return () => clearInterval(timer);
  }, []);
  return [reach, tryAsking];
}

/** @param {Reach} reach */
function howToGetOne({ system, internet }) {
  const tailscale =
    internet.state === "signed_out"
      ? words.signIn
      : [words.getTailscale, " ", outward("https://tailscale.com/download")];
  const cloudflared = INSTALL[system]
    ? [words.typeThis[system === "mac" ? "mac" : "windows"], " ", h("code", {}, INSTALL[system])]
    : [words.getCloudflared, " ", outward("https://pkg.cloudflare.com")];
  return [
    h("p", {}, words.needsProgram),
    h("ul", { class: "small" }, h("li", {}, tailscale), h("li", {}, cloudflared)),
  ];
}

/** @param {Reach} reach */
function progress(reach) {
  const { state, approval, said } = reach.internet;
  if (state === "missing" || state === "signed_out") return howToGetOne(reach);
  if (state === "failed") return [h("p", { class: "error" }, words.failed), note(h("code", {}, said))];
  if (approval) return h("p", {}, words.approve, " ", outward(approval, words.approveLink));
  return state === "opening" && h("p", {}, words.opening);
}

/** A tap makes the link, since each new one ends the one before. @param {{member: Person}} props */
function MemberLink({ member }) {
  const [isMade, setMade] = useState(false);
  const name = named(member.name);
  const open = async () => (await openMemberLink(member)) && setMade(true);
  return button(words.linkFor(name), open, { class: isMade ? "" : "primary" });
}

function memberLinks() {
  const absent = newcomers(current());
  const links = absent.map((member) => h(MemberLink, { member, key: member.person }));
  return (
    absent.length > 0 && [h("p", {}, words.ownLinks), h("div", { class: "menu" }, links), h("p", {}, words.forNew)]
  );
}

/** @param {{extra?: Child}} props `extra` is a button beside the link; without one, the QR code is shown */
export function Sharing({ extra }) {
  useUpdates();
  const [reach, change] = useReach();
  if (!reach || !state.view) return null;
  const { room } = state.view;
  const { home_url, home_failed, internet } = reach;
  const isOpen = internet.state === "open";
  const isOn = isOpen || internet.state === "opening" || internet.state === "failed";
  // A tunnel names its address before that works.
  const works = isOpen || (!!home_url && !internet.url);
  return h(
    "div",
    { class: "sharing stack" },
    works && [
      memberLinks(),
      !extra && [qrCode(linkTo(room)), bigCode(t.roomCode, room)],
      linkBox(linkTo(room), extra),
      note(isOpen ? words.terms[internet.provider ?? "cloudflare"] : words.terms.home, " ", words.stayOn),
      isOpen && home_url && note(words.alsoAtHome, " ", h("code", {}, `${home_url}/r/${room}`)),
    ],
    h(
      "div",
      { class: "menu" },
      !home_url && button(words.atHome, () => change("/home"), { key: "home" }),
      button(isOn ? words.stop : words.overInternet, () => change(isOn ? "/stop" : "/internet"), { key: "internet" }),
    ),
    h(
      "div",
      { class: "stack", role: "status" },
      home_failed && h("p", { class: "error" }, words.noNetwork),
      progress(reach),
    ),
    internet.state === "off" && note(words.whoseServers),
    isPrivate() && h("details", {}, h("summary", { class: "muted small" }, words.hereOnly), linkBox(linkTo(room))),
  );
}
