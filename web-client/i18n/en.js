// The page's words in English.

import { rewordable } from "./reword.js";

/** @type {Record<string, string>} */
const RANKS = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
/** @type {Record<string, string>} */
const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
/** @param {string} code */
const card = (code) => (code === "JK" ? "joker" : `${RANKS[code[0]] ?? code[0]} of ${SUITS[code[1]]}`);

export default rewordable("page", {
  language: "English",
  title: "Rummy Table",
  close: "Close",
  cancel: "Cancel",
  proceed: "Continue",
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

  // The start page and the door
  game: "Game",
  /** @param {string} game */
  withHouseRules: (game) => `${game} with house rules`,
  bots: "Bots",
  levels: { easy: "Easy", hard: "Hard", expert: "Expert" },
  yourName: "Your name",
  howToPlay: "How to play",
  takeSeat: "Join the table",
  askSeat: "Ask for a seat",
  startPage: "Start page",

  // The lobby
  lobby: "Lobby",
  roomCode: "Room code",
  players: "Players",
  away: "away",
  share: "Share",
  /** @param {string} level */
  botOfLevel: (level) => `Bot: ${level}`,
  pace: "Bots’ pace",
  paces: { slow: "Slow", normal: "Normal", fast: "Fast", instant: "Instant" },
  houseRules: "House rules",

  // Seats and watchers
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
  melds: "Melds on the table",

  // The log
  log: "Since your last turn",

  /** @param {number} n */
  points: (n) => (n === 1 ? "1 point" : `${n} points`.replace("-", "−")),

  // Refusals
  /** @type {Record<string, string | ((details: any) => string)>} */
  errors: {
    not_your_turn: "It is not your turn yet.",
    wrong_phase: "Draw a card first.",
    card_not_held: "That card is not in your hand.",
    invalid_meld: "These cards make no set or run.",
    ambiguous_meld: "That can be laid in more than one way. Choose one.",
    no_such_meld: "That meld is no longer on the table.",
    does_not_fit: "That does not fit this meld.",
    nothing_to_undo: "There is nothing to undo.",
    draw_not_allowed: "You may not take the discard now. Draw from the stock.",
    must_keep_discard: "Keep one card to discard.",
    discard_not_allowed: (details) => `These rules do not let you discard the ${card(details.card)} now.`,
    no_such_action: "This game has no such move.",
    stale_step: "The table has moved on. Have another look.",
    bad_rules: ({ why, seats }) =>
      ({
        too_few_cards: `There are too few cards for ${seats} players with these rules.`,
        seats: `This game is not for ${seats} players.`,
        no_limit: "A match needs a limit of points or rounds.",
      })[String(why)] ?? "These rules hold a setting that this table does not know.",
    no_such_room: "There is no room with this code. Check it, or ask for a new link.",
    room_full: "There is no free seat.",
    bad_token: "This seat is no longer yours.",
    bad_code: "This one-time code is wrong, used or expired.",
    bad_name: "A name has 1 to 24 characters, and must be visible.",
    bad_password: "That is not the password.",
    already_in_room: "You are already in a room.",
    not_in_room: "You are not in a room.",
    not_seated: "That needs a seat at the table.",
    not_host: "Only the host can do that.",
    no_such_person: "That person is no longer there, so nothing was changed.",
    removed: "You were removed from this table.",
    room_closed: "This table is closed to newcomers.",
    face_taken: "Someone else has that face.",
    wrong_status: ({ why }) =>
      why === "asides"
        ? "Play over days has no claims out of turn, so it can begin only after this match."
        : why === "daily"
          ? "The day’s deal is the same for everyone, so that cannot be changed."
          : "That cannot be done just now.",
    bad_seat: "That cannot be done with this seat.",
    seat_taken: ({ people, why }) =>
      ({
        hand: "This round’s cards are being played in another browser. Try again after it.",
        both_here: "Both are here at once. One of them has to close the page first.",
      })[String(why)] ??
      (people ? `${people} people are seated. Someone has to sit out first.` : "That seat is taken."),
    too_few_players: ({ why }) =>
      why === "nobody_seated" ? "Someone has to take a seat first." : "A match needs at least two players.",
    no_such_ask: "They are no longer waiting for a seat.",
    stale_hash: "The cards have already been shuffled.",
    hints_off: "Hints are switched off at this table.",
    no_such_match: "That match can no longer be replayed.",
    unknown_push_service: "This server does not know your browser’s notification service.",
    no_such_round: "That round has not been finished.",
    bad_text: "A message has 1 to 300 characters.",
    bad_message: "The server could not read that. Is it too long?",
    rate_limited: ({ why }) =>
      ({
        chat_full: "The chat is full until the next match.",
        turn_too_long: "That is enough to and fro for one turn. Finish it without another swap.",
        match_too_long: "This match has grown too long to store. The host can end it under Menu, Table settings.",
      })[String(why)] ?? "That was too much at once. Wait a moment.",
    server_full: ({ why }) =>
      ({
        store: "This server has no room for new tables just now. Tables that exist play on.",
        address: "Too many tables were opened from your network. Delete one, or try again later.",
      })[String(why)] ?? "The server is full. Please try again later.",
    not_worked_out: "The server could not work that out in time. Please try again.",
    unreadable_room: "This room’s saved data is damaged. Whoever runs the server can restore it from a backup.",
    unavailable: "The connection was interrupted, or the server cannot save just now. Please try again.",
    newer_format: "This room needs a newer version of the server.",
    internal: "Something went wrong. Please try again.",
  },
  watcher: "Watcher",
  watches: "watching",
  understood: "OK",
});
