// One's matches against bots alone. Each "Play now" is a room of its own, so only this browser can add them up.

import { keptList } from "../../state/kept.js";
import { savedSeat } from "../../state/saved.js";
import { recall, remember } from "../../state/storage.js";
import words from "./entry.en.js";

/** @import {Finisher, PastMatch, Query, Standings, Total} from "./types.js" */

/** @typedef {PastMatch & {room: string}} OwnResult `players` has one person, who is no bot. One that came
 * back from the cookies in brief has no room, names or sheet */

const KEPT = 1000;
const PAGE = 10;
const LEVELS = ["easy", "hard", "expert"];
const FIRST_BOT_FACE = 100;

/** Oldest first. */
const results = keptList({ key: "own-results", cookies: "results", pack, restore });

/** The newest stay whole, as does the last of each table that one may come back to. Of the rest, what is counted.
 * @param {OwnResult[]} all */
function pack(all) {
  const newestFirst = [...all].reverse();
  return newestFirst.map((result, at) => {
    const lastThere = savedSeat(result.room) && newestFirst.find(({ room }) => room === result.room) === result;
    if (result.room && (at < PAGE || lastThere)) return result;
    const { score, place, rounds_won, feats } = mine(result);
    return [result.day, result.rules.preset, levelOf(result), score, place, rounds_won, feats];
  });
}

/** @param {any[]} copy @param {OwnResult[]} own @returns {OwnResult[]} */
function restore(copy, own) {
  const earlier = copy.map((each) => {
    if (!Array.isArray(each)) return each;
    const [day, preset, bot, score, place, rounds_won, feats] = each;
    const players = [
      { score, place, rounds_won, feats, face: null },
      { bot, face: FIRST_BOT_FACE + LEVELS.indexOf(bot) },
    ];
    return { room: "", match: 0, day, rules: { preset }, champion: place === 1 ? 0 : 1, players, sheet: [] };
  });
  if (earlier.length) remember("has-own-results", true);
  const since = own.filter(({ room, match }) => !earlier.some((each) => each.room === room && each.match >= match));
  return [...earlier.reverse(), ...since].slice(-KEPT);
}

export const hasOwnResults = () => recall("has-own-results", false);

/** @param {string} room */
export const hasOwnResultsAt = (room) => results.read().some((result) => result.room === room);

/** @param {PastMatch} match @param {number} me */
export const isSolo = ({ players }, me) =>
  players.some(({ person }) => person === me) &&
  players.every(({ person, bot, finished_for }) => (bot ? !finished_for : person === me));

/** That of the strongest bot. @param {PastMatch} match */
export const levelOf = ({ players }) => LEVELS.findLast((level) => players.some(({ bot }) => bot === level)) ?? "";

/** @param {string} room @param {number} me @param {PastMatch[]} matches newest first */
export function keepOwnResults(room, me, matches) {
  const kept = results.read();
  const last = kept.findLast((result) => result.room === room)?.match ?? 0;
  const fresh = matches.filter((match) => match.match > last && match.champion !== null && isSolo(match, me)).reverse();
  if (!fresh.length) return;
  results.write([...kept, ...fresh.map((match) => ({ ...match, room, has_record: false }))].slice(-KEPT));
  remember("has-own-results", true);
}

/** @param {PastMatch} match */
const mine = ({ players }) => /** @type {Finisher} */ (players.find(({ bot }) => !bot));

/** Without one's name, which is often only a placeholder. @param {OwnResult} match */
const asYours = (match) => ({
  ...match,
  players: match.players.map((each) => (each.bot ? each : { ...each, name: "" })),
});

/** @param {string} level @param {Finisher[]} finishes @returns {Total & {level: string}} */
function total(level, finishes) {
  const sum = (/** @type {"score" | "rounds_won" | "feats"} */ fact) => finishes.reduce((n, each) => n + each[fact], 0);
  let [streak, longest] = [0, 0];
  for (const { place } of finishes) {
    streak = place === 1 ? streak + 1 : 0;
    longest = Math.max(longest, streak);
  }
  return {
    level,
    rank: 0,
    person: LEVELS.indexOf(level),
    name: words.levels[level],
    face: FIRST_BOT_FACE + LEVELS.indexOf(level),
    matches: finishes.length,
    wins: finishes.filter(({ place }) => place === 1).length,
    average: Math.round((10 * sum("score")) / finishes.length) / 10,
    rounds_won: sum("rounds_won"),
    feats: sum("feats"),
    streak,
    longest_streak: longest,
    against: [],
  };
}

/**
 * Like a table's standings, with one's own results against each level in place of a person.
 * @param {Query} query `before` counts these results, from 1
 * @returns {Omit<Standings, "people" | "matches"> & {people: ReturnType<typeof total>[], matches: (OwnResult & {number: number})[]}}
 */
export function ownStandings({ game, period = "", before }) {
  const all = results.read();
  const counted = all.filter(({ rules, day }) => (!game || rules.preset === game) && day.startsWith(period));
  const levels = LEVELS.filter((level) => counted.some((match) => levelOf(match) === level));
  const wins = levels.map(() => 0);
  const chart = counted.map((match, at) => {
    if (mine(match).place === 1) wins[levels.indexOf(levelOf(match))] += 1;
    return { matches: at + 1, day: match.day, wins: [...wins] };
  });
  const older = all.map((match, at) => ({ ...asYours(match), number: at + 1 })).slice(0, before && before - 1);
  return {
    people: levels.map((level) => total(level, counted.filter((match) => levelOf(match) === level).map(mine))),
    played: counted.length,
    chart,
    games: [...new Set(all.map(({ rules }) => rules.preset))],
    periods: [...new Set(all.flatMap(({ day }) => [day.slice(0, 4), day.slice(0, 7)]))].sort(),
    matches: older.slice(-PAGE).reverse(),
    more: older.length > PAGE,
  };
}
