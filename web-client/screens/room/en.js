// The words of a room's bar, menu, chat and log, in English.

export default {
  menu: "Menu",
  /** @param {number} n */
  watching: (n) => `${n} watching`,
  watcher: "Watcher",
  watches: "watching",
  scoreSheet: "Score sheet",
  chat: "Chat",
  /** @param {number} n */
  chatUnread: (n) => `Chat, ${n} unread`,
  noChat: "Nobody has written yet.",
  message: "Message",
  send: "Send",
  forYou: "For you",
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
  stayMember: "You stay a member of this table.",
  understood: "OK",
  done: "Done",

  // The log
  /** @param {number} n @param {string} name */
  dealt: (n, name) => `Round ${n}. ${name} dealt.`,
  /** @param {number} n */
  youDealt: (n) => `Round ${n}. You dealt.`,
  rebuilt: "The discards were shuffled into a new stock.",
  yourStandIn: "Your stand-in",
  /** @param {string} name */
  standInFor: (name) => `Bot for ${name}`,
  usedHint: "used a hint",
  /** @param {string} deed */
  takenBack: (deed) => `${deed} (taken back)`,
  /** @type {Record<string, (name: string) => string>} */
  notices: {
    joined: (name) => `${name} joined.`,
    left: (name) => `${name} left.`,
    removed: (name) => `${name} was removed.`,
    admitted: (name) => `${name} got a seat.`,
    declined: (name) => `${name} keeps watching.`,
    moved: (name) => `${name} changed devices.`,
    host: (name) => `${name} is now the host.`,
    stand_in: (name) => `A bot stands in for ${name}.`,
    back: (name) => `${name} is back.`,
    waiting: (name) => `The table waits for ${name}.`,
    timed_out: (name) => `${name} ran out of time.`,
    rematch: (name) => `${name} wants a rematch.`,
    shared_controls: (name) => `The table is waiting for ${name}, so all players have the host’s controls for now.`,
    ended: (name) => `${name} ended the match. It counts for nobody.`,
    renamed: (name) => `${name} has a new name.`,
    closed: (name) => `${name} closed the table to newcomers.`,
    opened: (name) => `${name} opened the table to newcomers.`,
    merged: (name) => `Two entries for ${name} are now one.`,
    sits_out: (name) => `${name} sits out.`,
  },
};
