// The one offer to install the page, on the result of a match.

import { useLayoutEffect, useState } from "preact/hooks";
import { isTemporary } from "../../net/address.js";
import { config } from "../../net/config.js";
import { recall, remember } from "../../state/storage.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import invitationWords from "../invitation/en.js";
import { openPersonalLink } from "../invitation/invitation.js";
import { installPrompt, isSafariTab } from "./chance.js";
import words from "./en.js";

/** @import {View} from "../../net/wire.js" */

/** An icon would lead nowhere once a quick tunnel's address has gone, and would not start this computer's server.
 * @param {View} view */
const isDue = (view) =>
  view.you !== null &&
  (!!installPrompt() || isSafariTab()) &&
  !isTemporary(location.href) &&
  !config.may_share &&
  !recall("install-offered", false);

/** @param {{view: View}} props */
export function InstallOffer({ view }) {
  const [open, setOpen] = useState(() => isDue(view));
  useLayoutEffect(() => void (open && remember("install-offered", true)), []);
  if (!open) return null;
  const prompt = installPrompt();
  const install = () => {
    setOpen(false);
    prompt?.prompt();
  };
  // On an iPhone the installed page has a storage of its own.
  const bringsTable = !prompt && !!view.title;
  return h(
    "div",
    { class: "stack install" },
    h("p", {}, words.offer, !prompt && ` ${words.onIphone}`, bringsTable && ` ${words.bringTable}`),
    h(
      "div",
      { class: "row fill" },
      prompt && button(words.install, install),
      bringsTable && button(invitationWords.personalLink, () => openPersonalLink(view)),
      button(words.no, () => setOpen(false), { class: "quiet" }),
    ),
  );
}
