// The words about notifications and nudges, in English.

export default {
  tellMe: "Tell me when it’s my turn",
  stop: "Stop notifications",
  yourTurn: "It’s your turn.",
  awaited: "The table is waiting for you.",
  matchOver: "The match is over.",
  writeToo: "Send a message too",
  notYet: "No notifications here",
  obstacles: {
    insecure:
      "Browsers allow notifications only where the address begins with https. Whoever runs this server can set that up.",
    homeScreen:
      "An iPhone or iPad needs iOS 16.4 or later, and this page on its Home Screen: tap Share, then Add to Home Screen. Open it from there, paste your personal link into the field for codes, and ask again.",
    unsupported: "This browser has no notifications. Open your personal link in Chrome, Firefox, Safari or Edge.",
    blocked: "Notifications are blocked for this site. Allow them in the browser’s settings, and ask again.",
  },
  failed: "The browser could not set up notifications. A private window has none; otherwise try again later.",
  personalLink: "Show my personal link",
  nudgeInstead: "Meanwhile the others can nudge you with a message when it is your turn.",
  /** @param {string} name */
  nudge: (name) => `Nudge ${name}`,
  /** @param {string} name @param {string} table */
  message: (name, table) => `${name}, it’s your turn at ${table}!`,
  /** @param {string} name @param {string} table */
  call: (name, table) => `${name}, we are waiting for you at ${table}!`,
  /** @param {string} name */
  nudged: (name) => `A notification is on its way to ${name}.`,
  /** @param {string} name */
  sendLink: (name) => `Send ${name} this link in a message. It leads straight to the table.`,
};
