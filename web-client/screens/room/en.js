// The words of the screens round the table, in English.

export default {
  // The bar, the menu and the chat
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

  // Links
  invite: "Invite friends",
  link: "Link",
  copyLink: "Copy link",
  copied: "Copied",
  share: "Share",
  qrCode: "QR code",
  onlyHere: "This link works on this computer only. To open it to your home network, start the server with",
  personalLink: "My personal link",
  personalLinkHow:
    "This link brings you back to this table as yourself, on any device. Bookmark it or send it to yourself. Give it to nobody else: whoever has it plays as you.",
  moveSeat: "Move to another device",
  moveCode: "One-time code",
  /** @param {number} n */
  moveHow: (n) =>
    `Scan, open or type this on your other device within ${n} minutes. Whoever does gets your seat, and this device and your old personal link lose it.`,

  // The lobby
  /** @param {string} name */
  hello: (name) => `Hello, ${name}!`,
  scanToJoin: "Come and play",
  freeSeat: "Free seat",
  host: "Host",
  /** @param {number} n */
  seats: (n) => `${n} seats`,
  addSeat: "Add a seat",
  removeSeat: "Remove a seat",
  changeGame: "Change game",
  /** @param {string} game @param {number} n */
  tooMany: (game, n) => `${game} seats ${n}`,
  /** @param {string} names @param {number} n */
  tooManyWhy: (names, n) =>
    `${names} are at the table, so the game has not been changed. It can be once ${n === 1 ? "one of you sits" : `${n} of you sit`} out: tap a seat. Or open a second room.`,
  start: "Start",
  /** @param {number} n */
  startWithBots: (n) => (n === 1 ? "Start with 1 bot" : `Start with ${n} bots`),
  startWithoutBots: "Start without bots",
  /** @param {number} n */
  startWithMoreBots: (n) => (n === 1 ? "Start with 1 more bot" : `Start with ${n} more bots`),
  startWithoutMoreBots: "Start with no more bots",
  /** @param {string} names @param {number} n */
  leftOut: (names, n) => `${names} ${n === 1 ? "is" : "are"} away, and will not be dealt in.`,
  /** @param {string} names */
  waitForStart: (names) => `You are in. ${names} will start the match.`,
  /** @param {string} host */
  hostAway: (host) => `You are in, but ${host}, the host, is away.`,
  /** @param {string} host @param {number} n */
  youStartSoon: (host, n) => `${host}, the host, is away. In ${n}\u00a0s you can start without them.`,

  // The table's settings
  thisTable: "This table",
  tableSettings: "Table settings",
  nameTable: "Name the table",
  renameTable: "Rename the table",
  tableName: "The table’s name",
  titleExample: "Sunday Rummy",
  dropName: "Take the name away",
  reallyDropName: "A table without a name is kept for much less time, and its standings go with it.",
  /** @param {number} n @param {boolean} alone */
  keptFor: (n, alone) =>
    `This table is kept for ${n === 1 ? "a day" : `${n} days`} after the last visit${alone ? ", unless the server runs out of space" : ""}.`,
  nameKeeps: "It lasts over a year once it has a name and two people have finished a match here.",
  matchKeeps: "Once two people have finished a match here, it lasts over a year.",
  pace: "Bots’ pace",
  paces: { slow: "Slow", normal: "Normal", fast: "Fast" },
  turnLimit: "Turn limit",
  noLimit: "None",
  /** @param {number} n */
  days: (n) => (n === 1 ? "1 day" : `${n} days`),
  allowHints: "Allow hints",
  noHints: "Hints are off.",
  closeRoom: "Closed to newcomers",
  isClosed: "The table is closed to newcomers: the invitation lets nobody in.",
  slow: "Play over days",
  /** @param {number} days */
  slowNote: (days) =>
    `In play over days everyone moves when they have time, and keeps their seat while away.${days ? ` A bot finishes a turn after ${days === 1 ? "a day" : `${days} days`}.` : ""}`,
  noClaimsWhenSlow: "Nobody can claim a discard then: it would always go to whoever happened to be online.",
  endMatch: "End the match",
  reallyEndMatch: "Everyone goes back to the lobby, and this match counts for nobody.",
  deleteTable: "Delete the table",
  reallyDelete: "The table, its link and all its results are deleted for everyone. This cannot be undone.",

  // People and seats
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
  letBotPlay: "Let a bot stand in",
  remove: "Remove",
  /** @param {string} name */
  reallyRemove: (name) => `${name} has to leave, and stays out until you allow it again under “Who is here”.`,
  makeHost: "Make host",
  /** @param {string} name @param {boolean} here */
  reallyPassHost: (name, here) =>
    `${name}${here ? "" : ", who is away,"} becomes the host, and you a player like the others.`,
  merge: "Same person as…",
  /** @param {string} name */
  mergeWith: (name) => `If ${name} is listed twice, choose the entry that is to stay.`,
  mergeThem: "Join the entries",
  /** @param {string} name @param {string} into */
  reallyMerge: (name, into) => `${name} becomes ${into}, with all results. This cannot be undone.`,

  // Asking for a seat
  youWatch: "You are watching.",
  youSitOut: "You have no seat just now.",
  /** @param {string} names */
  canLetIn: (names) => `${names} can let you in.`,
  /** @param {string} host @param {string} names @param {number} n */
  canLetInSoon: (host, names, n) => `${host}, the host, is away. ${names} can let you in after ${n}\u00a0s.`,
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

  // Results
  whileAway: "While you were away",
  lastResult: "The last result",
  youWinRound: "You win the round!",
  /** @param {string} name */
  winsRound: (name) => `${name} wins the round`,
  youWin: "You win!",
  /** @param {string} name */
  winsIt: (name) => `${name} wins`,
  youWinMatch: "You win the match!",
  /** @param {string} name */
  winsMatch: (name) => `${name} wins the match`,
  /** @param {string} points @param {number} rounds */
  finalScore: (points, rounds) => `${points} after ${rounds === 1 ? "one round" : `${rounds} rounds`}`,
  /** @param {string} headline */
  lastRound: (headline) => `Last round: ${headline}`,
  player: "Player",
  wentOut: "No cards",
  cardsLeft: "Cards left",
  round: "Round",
  gain: "Points",
  total: "Total",
  /** @param {number} points @param {number} rounds */
  matchEnds: (points, rounds) =>
    `The match ends ${[points && `at ${points} points`, rounds && `after round ${rounds}`].filter(Boolean).join(" or ")}.`,
  wins: { lowest: "The lowest score wins.", highest: "The highest score wins." },
  /** @param {string} names */
  tieAtLimit: (names) => `The limit is reached, but ${names} share the lead. Play goes on until one is ahead.`,
  nextRound: "Next round",
  youAreReady: "You are ready",
  /** @param {string} names */
  waitingFor: (names) => `Waiting for ${names}.`,
  /** @param {number} n */
  dealIn: (n) => `The deal follows within ${n}\u00a0s.`,
  rematch: "Rematch",
  /** @param {string} names */
  wantRematch: (names) => `Up for a rematch: ${names}`,
  more: "More",
  toLobby: "Change game or seats",
  replay: "Replay",
  /** @param {number} n */
  replayRound: (n) => `Replay round ${n}`,
  downloadRecord: "Download record",
};
