// The words about people and seats, in English.

export default {
  atTheTable: "At the table",
  otherMembers: "Other members",
  watchers: "Watching",
  removed: "Removed",
  /** @param {string} name */
  readmit: (name) => `Let ${name} come again`,
  dealer: "Dealer",
  botStandsIn: "a bot stands in",
  rename: "Change name",
  faces: "Faces",
  sitOut: "Sit out and watch",
  freeTheSeat: "Free the seat",
  /** @param {string} name */
  swapWith: (name) => `Swap with ${name}`,
  moveOn: "Move one seat on",
  moveBack: "Move one seat back",
  fillSeat: "Keep it for a friend, or seat a bot.",
  level: "Level",
  stopBot: "Stop the bot, and wait",
  letBotPlay: "Let a bot stand in",
  remove: "Remove",
  /** @param {string} name */
  reallyRemove: (name) => `${name} has to leave, and stays out until you allow it again under “Who is here”.`,
  /** @param {string} name */
  saysToBe: (name) => `says they are ${name}`,
  fromNextDeal: "plays from the next deal",
  newLink: "Send a new link",
  makeHost: "Make host",
  /** @param {string} name @param {boolean} here */
  reallyPassHost: (name, here) =>
    `${name}${here ? "" : ", who is away,"} becomes the host, and you a player like the others.`,
  passBack:
    "This table’s address changes each time, and only the host can send new links. So get the role back before you stop.",
  merge: "Same person as…",
  /** @param {string} name */
  mergeWith: (name) => `If ${name} is listed twice, choose the entry that is to stay.`,
  mergeThem: "Join the entries",
  /** @param {string} name @param {string} into */
  reallyMerge: (name, into) => `${name} becomes ${into}, with all results. This cannot be undone.`,

  // Asking for a seat
  freeSeat: "Free seat",
  host: "Host",
};
