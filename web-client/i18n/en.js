// The page's words in English.

/** @type {Record<string, string>} */
const RANKS = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
/** @type {Record<string, string>} */
const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
/** @param {number} points @param {number} needed */
const tooLow = (points, needed) => `${points} of ${needed} points: add another meld.`;
/** @param {string} code */
const card = (code) => (code === "JK" ? "joker" : `${RANKS[code[0]] ?? code[0]} of ${SUITS[code[1]]}`);

export default {
  title: "Rummy Table",
  close: "Close",
  cancel: "Cancel",
  proceed: "Continue",
  reconnecting: "Reconnecting…",
  you: "You",
  player: "Player",
  /** @param {number} n */
  seconds: (n) => `${n}\u00a0s`,

  // Cards
  joker: "Joker",
  card,
  /** @param {string} rank */
  index: (rank) => (rank === "T" ? "10" : rank),
  /** @param {string[]} cards */
  jokerFor: (cards) => `joker for ${cards.join(" or ")}`,
  /** @param {number} n */
  cards: (n) => (n === 1 ? "1 card" : `${n} cards`),
  /** @param {number} n */
  penalties: (n) => (n === 1 ? "1 penalty point" : `${n} penalty points`),
  pointsShort: " pts",

  // The start page and the door
  tagline: "Rommé and Rummy with friends and family. No account, no adverts.",
  playNow: "Play now",
  game: "Game",
  /** @type {Record<string, string>} */
  presets: { romme: "Rommé", classic: "Classic Rummy", family: "Family Rommé" },
  keyFigures: { hand_size: "cards", jokers: "jokers", opening: "to open", match_points: "limit" },
  /** @param {string} game */
  withHouseRules: (game) => `${game} with house rules`,
  /** @param {string} name */
  linkedRules: (name) => `The link brought these rules: ${name}`,
  bots: "Bots",
  levels: { easy: "Easy", hard: "Hard", expert: "Expert" },
  withFriends: "With friends",
  rename: "Change name",
  yourName: "Your name",
  createRoom: "Create a room",
  codeOrLink: "Room code or link",
  join: "Join",
  yourRooms: "Your unfinished games",
  howToPlay: "How to play",
  openRecord: "Open a record",
  password: "Password",
  passwordNeeded: "New rooms need a password here",
  /** @param {string} game */
  invited: (game) => `You are invited to ${game}.`,
  takeSeat: "Join the table",
  tableFull: "All seats are taken, but the host can make room for you.",
  underWay: "The match has begun. The host can give you a bot’s seat, or your own back.",
  askSeat: "Ask for a seat",
  justWatch: "Just watch",
  haveMoveCode: "Bring my seat here",
  moveCode: "One-time code",
  startPage: "Start page",
  openElsewhere: "Your seat is open in another tab.",
  playHere: "Play here",
  seatGone: "Your seat here was moved to another device or given up.",

  // The lobby
  lobby: "Lobby",
  invite: "Invite friends",
  roomCode: "Room code",
  link: "Link",
  copyLink: "Copy link",
  copied: "Copied",
  share: "Share",
  qrCode: "QR code",
  onlyHere: "This link works on this computer only. To open it to your home network, start the server with",
  players: "Players",
  freeSeat: "Free seat",
  host: "Host",
  away: "away",
  /** @param {string} level */
  botOfLevel: (level) => `Bot: ${level}`,
  /** @param {string} name */
  moveUp: (name) => `Move ${name} up`,
  /** @param {number} n @param {string} name */
  changeSeat: (n, name) => `Change seat ${n}: ${name}`,
  addSeat: "Add a seat",
  removeSeat: "Remove a seat",
  houseRules: "House rules",
  pace: "Bots’ pace",
  paces: { slow: "Slow", normal: "Normal", fast: "Fast" },
  turnLimit: "Turn limit",
  noLimit: "None",
  allowHints: "Allow hints",
  start: "Start",
  /** @param {number} n */
  startWithBots: (n) => (n === 1 ? "Start with 1 bot" : `Start with ${n} bots`),
  /** @param {number} n */
  startWithout: (n) => `Just these ${n}`,
  /** @param {string} name */
  waitForStart: (name) => `You are in. ${name} will start the match.`,

  // Seats and watchers
  menu: "Menu",
  watcher: "Watcher",
  /** @param {number} n */
  watching: (n) => `${n} watching`,
  youWatch: "You are watching.",
  asked: "The host has been asked.",
  declined: "The host has no seat for you just now.",
  /** @param {string} name */
  wantsSeat: (name) => `${name} asks for a seat.`,
  admit: "Let in",
  decline: "Decline",
  standIn: "bot",
  /** @param {string} name @param {number} n */
  standInSoon: (name, n) => `${name} is away. A bot takes over in ${n}\u00a0s.`,
  wait: "Wait longer",
  botNow: "Bot now",
  botPlaysForYou: "A bot is playing for you.",
  back: "I’m back",
  chat: "Chat",
  /** @param {number} n */
  chatUnread: (n) => `Chat, ${n} unread`,
  /** @type {Record<string, string>} */
  reactions: {
    thumbs_up: "Well played",
    applause: "Bravo",
    laugh: "Ha ha",
    wow: "Wow",
    oops: "Oops",
    hurry: "We are waiting",
  },

  // The table
  /** @param {number} n */
  round: (n) => `Round ${n}`,
  yourTurn: "Your turn",
  onTurn: "on turn",
  opened: "has opened",
  stock: "Stock",
  discardPile: "Discard pile",
  empty: "empty",
  melds: "Melds on the table",
  noMelds: "No melds yet",
  meldsAre: "A meld is three or more cards: one rank in different suits, or one suit in a row.",
  /** @param {string | undefined} kind @param {string | undefined} name @param {string} cards */
  meldOf: (kind, name, cards) => `${kind === "set" ? "Set" : "Run"}${name ? ` of ${name}` : ""}: ${cards}`,

  // The log
  log: "Since your last turn",
  /** @param {number} n @param {string} name */
  dealt: (n, name) => `Round ${n}. ${name} dealt.`,
  rebuilt: "The discards were shuffled into a new stock.",
  yourStandIn: "Your stand-in",
  /** @param {string} name */
  standInFor: (name) => `Bot for ${name}`,
  /** @type {Record<"drew" | "undid", string> & Record<"took" | "melded" | "laid_off" | "swapped" | "returned" | "discarded", (cards: string) => string>} */
  deeds: {
    drew: "drew from the stock",
    undid: "undid that",
    took: (card) => `took ${card}`,
    melded: (cards) => `laid down ${cards}`,
    laid_off: (card) => `laid off ${card}`,
    swapped: (card) => `swapped ${card} for a joker`,
    returned: (card) => `gave the joker back for ${card}`,
    discarded: (card) => `discarded ${card}`,
  },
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
    hint: () => "used a hint",
    rematch: (name) => `${name} wants a rematch.`,
  },

  // Results
  /** @param {string} name */
  winsRound: (name) => `${name} wins the round`,
  /** @type {Record<string, string>} */
  endings: { stock: "The stock ran out", stalemate: "Stalemate" },
  scoreSheet: "Score sheet",

  /** @param {number} n */
  points: (n) => `${n} points`,
  fillSeat: "Keep it for a friend, or seat a bot.",
  level: "Level",
  noHouseRules: "This table plays without house rules.",
  /** @param {string} name */
  whichSeat: (name) => `Which seat for ${name}?`,
  onNewSeat: "A free or new seat",
  /** @param {string} name */
  inPlaceOf: (name) => `In place of the bot ${name}`,
  /** @param {string} name */
  giveSeatBack: (name) => `Give ${name}’s seat back`,
  letBotPlay: "Let a bot stand in",
  remove: "Remove",
  /** @param {string} name */
  reallyRemove: (name) => `${name} will lose the seat.`,
  moveSeat: "Move to another device",
  /** @param {number} n */
  moveHow: (n) => `Scan or open this on your other device within ${n} minutes. Whoever does gets your seat.`,
  leave: "Leave the table",
  leaveLobby: "Your seat will be free again.",
  leaveTable: "A bot takes your seat for good. For a break, just close the page.",
  forTheTable: "For the whole table",
  tapSeat: "Tap a seat to change a bot’s level or replace a player.",
  preferences: {
    sound: "Sound and vibration on my turn",
    askBeforeDiscard: "Ask before I discard a useful card",
    fourColours: "Four-colour suits",
    shortcuts: "Use the letter keys",
  },
  keyboard: "Keyboard",
  noChat: "Nobody has written yet.",
  message: "Message",
  send: "Send",
  dealer: "Dealer",
  whileAway: "While you were away",
  youWinRound: "You win the round!",
  youWinMatch: "You win the match!",
  /** @param {string} name */
  winsMatch: (name) => `${name} wins the match`,
  endingNotes: {
    out: "Out! The others pay for the cards in their hands.",
    rummy: "Penalties are doubled.",
    stock: "Nobody wins, and everyone pays for their hand.",
    stalemate: "Play has stopped moving. Everyone pays for their hand.",
  },
  lastRound: "Last round: ",
  /** @type {Record<string, string>} */
  rummy: { no_discard: "Rummy, out with no discard! ", one_turn: "Rummy, the whole hand in one turn! " },
  wentOut: "No cards left",
  cardsLeft: "Cards left",
  thisRound: "Round",
  total: "Total",
  /** @param {number} points @param {number} rounds */
  matchEnds: (points, rounds) =>
    `The match ends ${[points && `at ${points} points`, rounds && `after round ${rounds}`].filter(Boolean).join(" or ")}. The lowest score wins.`,
  nextRound: "Next round",
  youAreReady: "You are ready",
  /** @param {string} names */
  waitingFor: (names) => `Waiting for ${names}.`,
  /** @param {number} n */
  dealIn: (n) => `The deal follows within ${n}\u00a0s.`,
  rematch: "Rematch",
  /** @param {string} names */
  wantRematch: (names) => `Up for a rematch: ${names}`,
  toLobby: "Change seats or rules",
  replay: "Replay",
  downloadRecord: "Download record",
  /** @type {Record<string, string | ((details: any) => string)>} */
  errors: {
    not_your_turn: "It is not your turn yet.",
    wrong_phase: "Draw a card first.",
    card_not_held: "That card is not in your hand.",
    invalid_meld: "These cards make no set or run.",
    ambiguous_meld: "That can be laid in more than one way. Choose one.",
    opening_too_low: ({ points, needed }) => tooLow(points, needed),
    not_opened: "Lay down your own first meld before you lay off or swap.",
    no_such_meld: "That meld is no longer on the table.",
    does_not_fit: "That does not fit this meld.",
    joker_owed: "Lay the joker again first, or tap “Done” to put it back.",
    no_joker_owed: "You owe no joker.",
    nothing_to_undo: "There is nothing to undo.",
    draw_not_allowed: "You may not take the discard now. Draw from the stock.",
    must_lay_taken: (details) => `Lay the ${card(details.card)} that you took, or undo taking it.`,
    must_keep_discard: "Keep one card to discard.",
    discard_not_allowed: (details) => `These rules do not let you discard the ${card(details.card)} now.`,
    stale_step: "The table has moved on. Have another look.",
    bad_rules: ({ why, seats }) =>
      ({
        too_few_cards: `There are too few cards for ${seats} players with these rules.`,
        no_limit: "A match needs a limit of points or rounds.",
        doubling_impossible: "If the last card must be discarded, going out without a discard cannot double.",
      })[String(why)] ?? "These rules hold a setting that this table does not know.",
    no_such_room: "There is no room with this code. Check it, or ask for a new link.",
    room_full: "There is no free seat.",
    bad_token: "This seat is no longer yours.",
    bad_code: "This one-time code is wrong, used or expired.",
    bad_name: "A name has 1 to 24 characters.",
    bad_password: "That is not the password.",
    already_in_room: "You are already in a room.",
    not_in_room: "You are not in a room.",
    not_seated: "That needs a seat at the table.",
    not_host: "Only the host can do that.",
    wrong_status: "That cannot be done just now.",
    bad_seat: "That cannot be done with this seat.",
    seat_taken: "That seat is taken.",
    too_few_players: "A match needs at least two players.",
    no_such_ask: "They are no longer waiting for a seat.",
    stale_hash: "The cards have already been shuffled.",
    hints_off: "The host has switched hints off.",
    no_such_match: "That match can no longer be replayed.",
    unknown_push_service: "This server does not know your browser’s notification service.",
    no_such_round: "That round has not been finished.",
    bad_text: "A message has 1 to 300 characters.",
    bad_message: "The server could not read that. Is it too long?",
    rate_limited: "That was too much at once. Wait a moment.",
    server_full: "The server is full. Please try again later.",
    unavailable: "The connection was interrupted. Please try again.",
    newer_format: "This room needs a newer version of the server.",
    internal: "Something went wrong. Please try again.",
  },
};
