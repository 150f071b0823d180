// The words of a room's bar, menu, chat and log, in English.

import { rewordable } from "../../i18n/reword.js";

export default rewordable("room", {
  menu: "Menu",
  /** @param {number} n */
  watching: (n) => `${n} watching`,
  scoreSheet: "Score sheet",
  chat: "Chat",
  /** @param {number} n */
  chatUnread: (n) => `Chat, ${n} unread`,
  noChat: "Nobody has written yet.",
  message: "Message",
  send: "Send",
  people: "Who is here",
  nameAndFace: "Name and face",
  keyboard: "Keyboard",
  preferences: {
    sound: "Sounds and vibration",
    askBeforeDiscard: "Ask before I discard a useful card",
    fourColours: "Four-colour suits",
    shortcuts: "Use the letter keys",
  },
  noHouseRules: "This table plays without house rules.",
  leave: "Leave the table",
  leaveLobby: "Your seat will be free again.",
  leaveTable: "A bot takes your seat for good. For a break, just close the page.",
  leaveDaily: "This try then ends without a result, and only the day’s first counts. For a break, just close the page.",
  stayMember: "You stay a member of this table.",
  done: "Done",

  // The log
  replay: "Replay",
  downloadRecord: "Download record",
});
