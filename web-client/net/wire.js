// The shapes of docs/protocol.md as types. The browser never loads this file.

/** @typedef {string} Card "TS", or "JK" for a joker */
/** @typedef {string | number | boolean | null} SwitchValue */
/** @typedef {{preset: string} & Record<string, SwitchValue>} Rules a preset and the switches that differ from it */
/** @typedef {"easy" | "hard" | "expert"} Level */
/** @typedef {"slow" | "normal" | "fast" | "instant"} Pace */
/** @typedef {"low" | "high"} End */

/** @typedef {Pick<Config, "presets" | "switches"> & {seats: number[], default_seats: number, wins: "lowest" | "highest"}} GameConfig */

/**
 * @typedef {object} Config
 * @property {Record<string, Record<string, SwitchValue>>} presets
 * @property {Record<string, (SwitchValue | {from: number, to: number} | {pattern: string, examples: string[]})[]>} switches
 * @property {Record<string, GameConfig>} games
 * @property {string | null} public_url
 * @property {string | null} lan_url
 * @property {boolean} may_share this is the server's own computer, which can open it to others
 * @property {boolean} password
 */

/**
 * @typedef {{type: "draw", from: "stock" | "discard", depth?: number}
 *   | {type: "meld", melds: Card[][]}
 *   | {type: "lay_off", meld: number, card: Card, end?: End}
 *   | {type: "discard", card: Card}
 *   | {type: "undo"}} Action every game's; each has more of its own
 */

/** @typedef {{owner?: number | null, kind?: "set" | "run", cards: Card[], stands_for?: Card[]}} Meld */
/** @typedef {{melds: Card[][], unused: Card[], points: number, can_lay: boolean}} Reading */
/** @typedef {Reading & {needed: number, readings: Reading[], richest: Reading | null, lay_offs: {meld: number, actions: Action[]}[]}} Preview */

/**
 * @typedef {object} Seat
 * @property {number} person
 * @property {number | null} face
 * @property {string} name
 * @property {Level | null} bot
 * @property {boolean} connected
 * @property {boolean} stand_in
 * @property {boolean} ready
 * @property {number} cards
 * @property {boolean} opened
 * @property {boolean} laid
 * @property {number} score
 */

/** @typedef {{person: number, name: string, bot: Level | null, face: number | null}} Player who played a round */
/** @typedef {{ask: number, person: number, name: string, connected: boolean, granted: boolean,
 *   returns_person: number | null}} Ask */

/**
 * @typedef {object} Result
 * @property {string} ending
 * @property {number | null} winner
 * @property {Card[][]} hands
 * @property {number[]} points
 * @property {number[]} gains
 * @property {number[]} [flat] the seats that paid a flat sum
 * @property {number[]} [credit] what each seat has laid
 */

/** @typedef {{ending: string, winner: number | null, gains: number[], scores: number[], players: Player[]}} SheetRow */

/**
 * @typedef {{n: number, stand_in?: boolean, person?: number, name?: string | null} & (
 *   | {type: "dealt", round: number, dealer: number, top: Card, players?: Player[]}
 *   | {type: "drew", seat: number}
 *   | {type: "took", seat: number, card: Card, cards?: Card[]}
 *   | {type: "discarded", seat: number, card: Card}
 *   | {type: "melded", seat: number, meld: number, melds: Card[][]}
 *   | {type: "laid_off", seat: number, meld: number, card: Card}
 *   | {type: "undid", seat: number, gained: Card[], lost: Card[]}
 *   | {type: "rebuilt", stock: number}
 *   | {type: "round_over", round: number, result: Result, scores: number[], champion: number | null,
 *      players: Player[], places: number[], rules: Rules}
 *   | {type: "chat", seat: number | null, name: string | null, text: string}
 *   | {type: "reaction", seat: number | null, name: string | null, reaction: string}
 *   | {type: "notice", what: string, seat: number | null, name: string}
 * )} TableEvent
 */

/**
 * In the lobby the fields from `round` on are absent.
 * @typedef {object} View
 * @property {string} room
 * @property {number} version
 * @property {"lobby" | "playing" | "round_over" | "match_over"} status
 * @property {Rules} rules
 * @property {string} game its folder in games/
 * @property {"lowest" | "highest"} wins
 * @property {string | null} title
 * @property {string | null} daily the date of a day's deal
 * @property {number} kept_days
 * @property {number} me one's person
 * @property {number | null} you one's seat
 * @property {number | null} host
 * @property {number | null} host_person
 * @property {number[]} in_charge
 * @property {number[]} sharers with whom the controls are shared, when they are
 * @property {number[]} heirs
 * @property {{event: number, former_host: string} | null} takeover
 * @property {{person: number, into: number}[]} doubles
 * @property {number | null} shared_in
 * @property {"ask" | "start" | "rematch" | null} host_awaited
 * @property {boolean} shared_controls
 * @property {{bots: Level, pace: Pace, turn_limit: number, hints: boolean, closed: boolean,
 *   slow: boolean, turn_days: number}} settings
 * @property {(Seat | null)[]} seats
 * @property {number} watchers
 * @property {Player[] | null} players
 * @property {{person: number, name: string | null, face: number | null, member: boolean, connected: boolean,
 *   next_seat: number | null}[]} others
 * @property {{person: number, name: string | null}[]} removed
 * @property {Ask[]} asks
 * @property {{kind: "stand_in" | "turn" | "deal", seconds: number, seat: number | null} | null} countdown
 * @property {string | null} hash
 * @property {string | null} next_hash
 * @property {TableEvent[]} events
 * @property {number} last_event
 * @property {number} match
 * @property {number} round
 * @property {number} step
 * @property {number} dealer
 * @property {number} turn
 * @property {number} turns
 * @property {string} phase
 * @property {number} stock
 * @property {number} rebuilds
 * @property {{top: Card | null, count: number, cards?: Card[]}} discard
 * @property {Card | null} taken
 * @property {Card | null} owed the taken card, while it has yet to be laid
 * @property {{meld: number, card: Card}[]} debts
 * @property {Meld[]} melds
 * @property {Card[]} hand
 * @property {Card | null} drawn
 * @property {boolean} as_dealt
 * @property {number} needed
 * @property {Action[]} legal
 * @property {number[]} places
 * @property {number[]} claims
 * @property {any} public the game's own facts, typed in its folder
 * @property {any} private the same, about one's hand
 * @property {Result | null} result
 * @property {{secret: string, contributions: (string | null)[]} | null} shuffle
 * @property {number | null} champion
 */

/**
 * @typedef {Pick<View, "room" | "title" | "status" | "rules" | "round" | "daily">
 *   & {name: string, member: boolean, names: string[], faces: (number | null)[]}
 *   & {slow: boolean, your_turn: boolean, says_to_be: string | null, awaited: View["host_awaited"], news: boolean, together: boolean}} RoomSummary
 */

/** @typedef {(type: string, fields?: object) => Promise<any>} Request resolves to the reply, or throws a Refusal */

export {};
