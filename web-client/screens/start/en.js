// The words of the start page and the door, in English.

export default {
  tagline: "Rummy with friends. No account, no adverts.",
  /** @param {number} fewest @param {number} most */
  forPlayers: (fewest, most) => (fewest === most ? `${most} players` : `${fewest}–${most} players`),
  /** @param {number} n */
  rulesChanged: (n) => (n === 1 ? "One rule is changed" : `${n} rules are changed`),
  /** @param {string} name */
  linkedRules: (name) => `The link brought these rules: ${name}`,
  againstBots: "Against bots",
  /** @param {number} n */
  botCount: (n) => (n === 1 ? "1 bot" : `${n} bots`),
  neverWait: "Instant: the bots never wait, not even for a claim out of turn.",
  howMany: "How many",
  level: "Level",
  done: "Done",
  whichGame: "Which one is ours?",
  playNow: "Play now",
  withFriends: "With friends",
  createRoom: "Create a room",
  password: "Password",
  passwordNeeded: "New rooms need a password here",
  codeOrLink: "Room code or link",
  join: "Join",
  whichRoom: "Which room is this one-time code for?",
  openRecord: "Open a record",
  yourTables: "Your tables",
  awaited: "Waiting for you",
  resultIsIn: "See the result",
  matchOver: "Match over",
  /** @param {number} n */
  moreTables: (n) => `Show ${n} more`,

  // The door
  /** @param {string} game */
  invited: (game) => `You are invited to ${game}.`,
  tableFull: "All seats are taken. You can ask for one, or watch.",
  underWay: "The match has begun. You can ask for a seat, or watch.",
  justWatch: "Just watch",
  yourFace: "Your face",
  /** @param {string} face */
  changeFace: (face) => `Your face: ${face}. Change it`,
  /** @param {string} name */
  areYou: (name) => `Are you ${name}?`,
  /** @param {string} name */
  namesake: (name) => `${name} belongs to this table, and is away just now. Is that you, in another browser?`,
  /** @param {string} name */
  iAm: (name) => `I am ${name}`,
  someoneElse: "No, someone else",
  playedBefore: "I have played here before",
  waysBack: "Your personal link brings you straight back. It is in the menu on the device that you played on.",
  haveCode: "Enter a link or code",
  linkOrOneTime: "Personal link or one-time code",
  orAsk: "Or say who you are",
  playMeanwhile: "The host is away. You can play at once, and your results are joined later.",

  outside: {
    elsewhere: "Your seat was opened in another tab or on another device.",
    hand: "This round’s cards are being played in another browser. You can come in here when the round is over.",
    removed: "You were removed from this table. Only its host can let you in again.",
    closed: "This table is closed to newcomers. If you play here, use your personal link, or ask the host to open it.",
    gone: "This table no longer exists. It was deleted, or its time ran out.",
  },
  playHere: "Play here",
  tryAgain: "Try again",
};
