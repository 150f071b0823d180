// What a player is told about their place in a room, in English.

export default {
  deadLink: "This personal link no longer works.",
  /** @param {string} name */
  playAs: (name) => `Play as ${name}`,
  /** @param {string} own @param {string} linked */
  playsHereAs: (own, linked) =>
    `This is the personal link of ${linked}, but this browser plays here as ${own}. To come back later, ${own} needs their own personal link.`,
  /** @param {string} wished @param {string} given */
  nameTaken: (wished, given) => `The name ${wished} is taken here, so you are ${given}.`,
  /** @param {string} entry @param {string} member */
  playsAsEntry: (entry, member) =>
    `You play as ${entry} for now. The host can confirm that you are ${member}, and so can your personal link.`,
  /** @param {string} entry @param {string} member */
  playsAsHostsEntry: (entry, member) =>
    `You play as ${entry} for now. Your personal link makes you ${member} again. Whoever runs the server can give you a new one.`,
  playOnThisDevice: "Play on this device",
  oneTimeLink: "This link brings your place at the table to this browser. It works once.",
  /** @type {Record<string, string>} */
  lost: {
    declined: "There is no seat for you just now.",
    moved: "Your seat was moved to another device.",
    given_away: "Your seat was given to someone else while you were away.",
    unknown: "This browser no longer has a seat here.",
  },
  trouble: {
    offline: "Reconnecting…",
    moved: "Reconnecting… If this goes on, the table has a new address. Whoever runs the server can send your link.",
    not_stored: "The server cannot save just now. No move is lost.",
    blocked:
      "The page loads, but the live connection does not get through: a proxy or this network blocks WebSockets. Whoever runs the server finds the cause in its log.",
  },
  loading: "Loading. This opens as soon as the connection allows.",
};
