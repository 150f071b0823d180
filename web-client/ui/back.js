// Makes the browser's Back close the top dialog or the chat, where it would otherwise leave the room.
//
// A dialog adds one entry to the history, with the page's own address. Closing the dialog leaves that entry for the next
// one, since going back takes time and would cancel a navigation that the dialog has just begun.

/** The address of the added entry while the page is on it. A reload keeps the entry. @type {string | null} */
let added = history.state?.dialog ? location.href : null;

/** Call it when a dialog or the chat opens. */
export function catchBack() {
  if (added === location.href) return;
  history.pushState({ ...history.state, dialog: true }, "");
  added = location.href;
}

/** For `popstate`. Any other address than the present one is another room or the start page, and so a new page.
 * @param {false | (() => void)} closeChat if it is open */
export function followHistory(closeChat) {
  const leftAdded = added === location.href;
  added = null;
  if (!leftAdded) return location.reload();
  const [top, below] = [...document.querySelectorAll("dialog")].filter((dialog) => dialog.open).reverse();
  if (top) top.close();
  else if (closeChat) closeChat();
  else history.back();
  if (below || (top && closeChat)) catchBack();
}
