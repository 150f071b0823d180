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
  /** @param {string} host */
  hostIsAway: (host) => `${host}, the host, is away.`,
  /** @param {string} names @param {string} when */
  canLetInSoon: (names, when) => `${names} can admit you ${when}.`,
  nobodyAnswers:
    "Nobody is here who could let you in. Ask one of the players to open the table, or use your personal link.",
  joinAsNew: "Play without waiting",
  hostNeedsLink: "Only your personal link makes you the host here. Whoever runs the server can give you a new one.",
  fromNextDeal: "You play from the next deal.",
  handElsewhere:
    "This round was dealt to your other browser, or at an earlier address. Here you play from the next deal.",
  botFinishes: "Let a bot finish the round",
  noSeatInMatch: "No seat is free in this match.",
  startAgain: "End it and start again",
  reallyStartAgain: "This match ends for everyone, and you can all start a new one from the lobby.",
  regularsStart: "You are in. The host, or someone who has finished a match here, can start.",
  someone: "Someone",
  no: "No…",
  whoIsIt: "Where should they sit?",
  /** @param {string} name */
  thatIs: (name) => `That is ${name}`,
  thatIsMe: "That is me",
  /** @param {string} entry @param {string} name */
  saysItIs: (entry, name) => `${entry} says they are ${name}, in another browser.`,
  /** @param {string} entry */
  saysItIsYou: (entry) => `${entry} says they are you. If you agree, that browser is the host too.`,
  /** @param {string} host */
  hostGone: (host) => `${host}, the host, has not been here for 90 days. You can take over.`,
  becomeHost: "Become the host",
  /** @param {string} host @param {string} former */
  tookOver: (host, former) => `${former} was away for 90 days, so ${host} is now the host.`,
  /** @param {string} name */
  wantsSeat: (name) => `${name} asks for a seat.`,
  /** @param {string} name */
  wantsBack: (name) => `Someone says they are ${name}, in a new browser.`,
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
  seatsChangeAtDeal: "So that nobody sees two hands, a seat changes at the next deal, unless you play bots alone.",
  noWayIn: "Every seat has a person in it. There is room again when someone leaves, or in the next match.",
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
  startByLink: "You are in. With your personal link you can start.",
  /** @param {string} when */
  startSoonOrByLink: (when) => `You can start ${when}, or at once with your personal link.`,
  /** @param {string} host @param {string} when */
  youStartSoon: (host, when) => `${host}, the host, is away. You can start without them ${when}.`,
};
