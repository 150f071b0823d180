// The reply to `standings`, as docs/protocol.md describes it.

/** @import {Rules} from "../../net/wire.js" */

/**
 * @typedef {object} Standings
 * @property {Total[]} people
 * @property {number} played
 * @property {{matches: number, day: string, wins: number[]}[]} chart
 * @property {string[]} games
 * @property {string[]} periods
 * @property {PastMatch[]} matches
 * @property {boolean} more
 */

/**
 * @typedef {object} Total
 * @property {number} person
 * @property {number} rank
 * @property {string} name
 * @property {number | null} face
 * @property {number} matches
 * @property {number} wins
 * @property {number} average
 * @property {number} rounds_won
 * @property {number} feats
 * @property {number} streak
 * @property {number} longest_streak
 * @property {{person: number, ahead: number, level: number, behind: number}[]} against
 */

/**
 * @typedef {object} PastMatch
 * @property {number} match
 * @property {string} day
 * @property {Rules} rules
 * @property {number | null} champion
 * @property {string | null} [ended_by]
 * @property {boolean} [struck]
 * @property {Finisher[]} [leavers]
 * @property {Finisher[]} players
 * @property {{winner: number | null, gains: number[]}[]} sheet
 * @property {boolean} has_record
 */

/**
 * @typedef {object} Finisher
 * @property {number} person
 * @property {string} name
 * @property {string | null} bot
 * @property {number | null} face
 * @property {number} score
 * @property {number} place
 * @property {number} rounds_won
 * @property {number} feats
 * @property {string | null} finished_for
 * @property {boolean} [counts]
 * @property {boolean} [took_over]
 */

/** @typedef {{game?: string, period?: string, before?: number}} Query */

export {};
