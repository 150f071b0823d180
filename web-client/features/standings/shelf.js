// The top of the standings: the crowned leader, the others' faces, and the latest wins.

import { listed, named } from "../../i18n/words.js";
import { h } from "../../ui/dom.js";
import { avatar } from "../../ui/faces.js";
import { crown } from "../../ui/icons.js";
import { shortDayName } from "./dates.js";
import words from "./en.js";

/** @import {PastMatch, Total} from "./types.js" */

const MOST_FACES = 5;
const LATEST = 5;

/** @param {Total} total @param {boolean} leads */
const trophy = (total, leads) =>
  h(
    "li",
    { class: leads && "leads", key: total.person },
    leads && crown(),
    avatar(total),
    h("span", { class: "plaque" }, h("bdi", {}, total.name), h("b", {}, words.winCount(total.wins))),
  );

/** @param {Total[]} leaders */
function whoLeads(leaders) {
  if (leaders.length > 1) return words.shareLead(listed(leaders));
  const [leader] = leaders;
  if (!leader) return words.noWinYet;
  const run = leader.streak > 1 ? ` ${words.onARun(leader.streak)}` : "";
  return words.leads(named(leader.name), leader.wins, leader.matches) + run;
}

/** @param {Total[]} people the best first */
export function shelf(people) {
  const leaders = people.filter(({ rank, wins }) => rank === 1 && wins > 0);
  const trophies = people.slice(0, MOST_FACES).map((total) => trophy(total, leaders.includes(total)));
  return h(
    "section",
    { class: "shelf", key: "shelf" },
    h("ol", { "data-count": trophies.length }, trophies),
    h("p", {}, whoLeads(leaders)),
  );
}

/** @param {PastMatch[]} matches newest first @param {Total[]} people for their present names and faces */
export function latestWins(matches, people) {
  const wins = matches.flatMap(({ players, champion, struck, day }) => {
    const winner = !struck && players[champion ?? -1];
    if (!winner || (!winner.bot && winner.counts === false)) return [];
    const who = (winner.counts && people.find(({ person }) => person === winner.person)) || winner;
    return h("li", {}, avatar(who), h("bdi", {}, who.name), h("small", { class: "muted" }, shortDayName(day)));
  });
  const list = h("ol", {}, wins.slice(0, LATEST));
  return wins.length > 0 && h("section", { class: "latest-wins", key: "latest" }, h("h3", {}, words.latestWins), list);
}
