// The invitation to a room: its link, or on the server's own computer the ways to get one.

import { t } from "../../i18n/words.js";
import { config } from "../../net/config.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h, later } from "../../ui/dom.js";
import words from "./en.js";
import { bigCode, linkBox, linkTo, qrCode } from "./invitation.js";

/** @import {View} from "../../net/wire.js" */
/** @import {Child} from "../../ui/dom.js" */

/** @param {Child} [extra] */
const sharing = (extra) => later("sharing", async () => h((await import("./sharing.js")).Sharing, { extra }));

/** @param {Pick<View, "room">} view */
export function openInvitation({ room }) {
  const link = linkTo(room);
  const body = config.may_share ? sharing() : [qrCode(link), bigCode(t.roomCode, room), linkBox(link)];
  openDialog({ title: words.invite, body });
}

/** For a panel, with the QR code behind a button. @param {Pick<View, "room">} view */
export function shortInvitation({ room }) {
  const more = button(words.qrCode, () => openInvitation({ room }));
  return config.may_share ? sharing(more) : linkBox(linkTo(room), more);
}
