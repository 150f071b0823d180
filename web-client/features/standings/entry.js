// The ways into the standings, and what a finished match changed in them.

import { named } from "../../i18n/words.js";
import { request } from "../../net/socket.js";
import { lazily } from "../../state/lazy.js";
import { members } from "../../state/people.js";
import { current } from "../../state/state.js";
import { button } from "../../ui/controls.js";
import { h, later } from "../../ui/dom.js";
import words from "./entry.en.js";
import { hasOwnResults, hasOwnResultsAt, isSolo, keepOwnResults, levelOf, ownStandings } from "./own-results.js";
import { lastRecount } from "./recount.js";

/** @import {Standings} from "./types.js" */
/** @import {View} from "../../net/wire.js" */

const board = () => lazily(import("./board.js"));

export const standingsLabel = () => words.standings;
const openTableStandings = async () => (await board()).openTableStandings();
const openOwnStandings = async () => (await board()).openOwnStandings();

/** A table that is only one's game against bots has no standings of its own. */
export function openStandings() {
  const view = current();
  const alone = !view.title && members(view).length === 1 && hasOwnResultsAt(view.room);
  return alone ? openOwnStandings() : openTableStandings();
}

/** For the start page. */
export const soloStandings = () => hasOwnResults() && button(words.ownResults, openOwnStandings, { class: "quiet" });

/** What the newest match did to the totals of all games, which include it. @param {Standings} standings
 * @param {number} me */
function news({ people, matches: [match] }, me) {
  const champion = match.players[match.champion ?? -1];
  if (match.struck) return [words.struck];
  const about = champion.person === me ? words.you : words.other(named(champion.name));
  if (!champion.bot && !champion.counts) return [about.cameTooLate];
  const winner = people.find(({ person }) => person === champion.person);
  if (!winner) return [words.botWon];
  const rival = Math.max(0, ...people.filter((other) => other !== winner).map(({ wins }) => wins));
  return [
    about.nthWin(winner.wins, winner.matches),
    rival > 0 && winner.wins === rival && about.drawsLevel,
    rival > 0 && winner.wins === rival + 1 && about.takesLead,
    winner.streak > 1 && words.inARow(winner.streak),
  ];
}

/** @param {string} level */
function ownNews(level) {
  const total = ownStandings({}).people.find((each) => each.level === level);
  return total
    ? [words.against(total.name, total.wins, total.matches), total.streak > 1 && words.inARow(total.streak)]
    : [];
}

/** @param {View} view */
async function change(view) {
  /** @type {Standings | null} */
  const standings = await request("standings").catch(() => null);
  const match = standings?.matches[0];
  if (!standings || match?.match !== view.match) return null;
  keepOwnResults(view.room, view.me, standings.matches);
  const alone = isSolo(match, view.me) && !view.title && standings.people.length === 1;
  const sentences = alone ? ownNews(levelOf(match)) : news(standings, view.me);
  return h(
    "div",
    { class: "standings-change row" },
    h("p", {}, sentences.filter(Boolean).join(" ")),
    button(words.standings, alone ? openOwnStandings : openTableStandings),
  );
}

/** For the result screen. @param {View} view */
export const standingsChange = (view) =>
  view.status === "match_over" && later(`standings ${view.match} ${lastRecount()}`, () => change(view));
