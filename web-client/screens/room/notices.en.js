// The words about asking for a seat, and about absence, in English.

export default {
  /** @param {string} names */
  oldAddress: (names) => `The address that ${names} used is closed.`,
  inviteAgain: "Invite again",
  notNow: "Not now",
  youWatch: "You are watching.",
  youSitOut: "You have no seat just now.",
  /** @param {string} names */
  canLetIn: (names) => `${names} can let you in.`,
  /** @param {string} host @param {string} names @param {string} when */
  canLetInSoon: (host, names, when) => `${host}, the host, is away. ${names} can admit you ${when}.`,
  nobodyAnswers:
    "Nobody is here who could let you in. Ask one of the players to open the table, or use your personal link.",
  joinAsNew: "Take a free seat instead",
  /** @param {string} name */
  wantsSeat: (name) => `${name} asks for a seat.`,
  /** @param {string} name */
  wantsBack: (name) => `Someone says they are ${name}, and asks for that place back.`,
  /** @param {number} n */
  moreAsks: (n) => `(${n} more waiting)`,
  admit: "Let in",
  decline: "Decline",
  /** @param {string} name */
  whichSeat: (name) => `Which seat for ${name}?`,
  onNewSeat: "A free or new seat",
  /** @param {string} name */
  inPlaceOfBot: (name) => `In place of the bot ${name}`,
  /** @param {string} name */
  inPlaceOf: (name) => `In place of ${name}, who is away`,
  /** @param {string} name */
  giveBack: (name) => `Give ${name}’s seat back`,
  checkWho: "Whoever gets a person’s seat sees their cards, so be sure who is asking.",
  noWayIn: "Every seat has a person in it. Someone would have to leave or sit out first.",
  /** @param {string} name @param {number} n */
  standInSoon: (name, n) => `${name} is away. A bot takes over in ${n}\u00a0s.`,
  wait: "Wait longer",
  botNow: "Bot now",
  botPlaysForYou: "A bot is playing for you.",
  back: "I’m back",
  youShare: "The table was waiting for you, so the others have your controls until you act.",
  /** @param {string} names */
  waitForStart: (names) => `You are in. ${names} will start the match.`,
  /** @param {string} host */
  hostAway: (host) => `You are in, but ${host}, the host, is away.`,
  /** @param {string} host @param {string} when */
  youStartSoon: (host, when) => `${host}, the host, is away. You can start without them ${when}.`,
};
