// The table of a round's scores: what each player held, gained and has in all.

import { figure } from "../../../i18n/words.js";
import { allSwitches } from "../../../net/config.js";
import { roundsOf } from "../../../table/games.js";
import { meldElement } from "../../../ui/cards.js";
import { h } from "../../../ui/dom.js";
import { avatar } from "../../../ui/faces.js";
import { CountUp } from "./count-up.js";
import words from "./en.js";

/** @import {View} from "../../../net/wire.js" */
/** @import {ResultPart} from "../../../table/game.js" */
/** @import {Outcome} from "../../../table/outcome.js" */

/** @param {string} card */
const rank = (card) => (card === "JK" ? 99 : "CHSD".indexOf(card[1]) * 13 + "23456789TJQKA".indexOf(card[0]));

/** The points and the rounds at which a match ends; 0 for none. @param {View} view */
export function limitsOf(view) {
  const rules = allSwitches(view.rules);
  return [Number(rules.match_points ?? 0), roundsOf(view.rules).length || Number(rules.match_rounds)];
}

/** @param {View} view */
export function matchEnds(view) {
  const [points, rounds] = limitsOf(view);
  return `${words.matchEnds(points, rounds)} ${words.wins[view.wins]}`;
}

/**
 * The leader first.
 * @param {Outcome} outcome @param {ResultPart} part its game's
 * @param {{counting?: string, hands?: boolean}} [options] the totals count up once for each value of `counting`
 */
export function scoreTable(
  { result, scores, places, champion, players, names, you, rules },
  part,
  { counting, hands = true } = {},
) {
  const limit = Number(allSwitches(rules).match_points ?? 0);
  const rows = [...scores.keys()]
    .sort((a, b) => places[a] - places[b])
    .map((at) => {
      const [gain, score] = [result.gains[at], scores[at]];
      const cards = [...result.hands[at]].sort((a, b) => rank(a) - rank(b));
      const hand = cards.length ? meldElement({ cards }) : h("span", { class: "tag" }, words.wentOut);
      const place = champion !== null && h("span", { class: "place" }, `${places[at]}. `);
      const who = h("span", { class: "who" }, place, avatar(players[at]), h("bdi", {}, names[at]));
      const sum = part.sum?.(result, at);
      const total = counting ? h(CountUp, { key: `${counting}/${at}`, from: score - gain, to: score }) : figure(score);
      const share = (/** @type {number} */ points) => (limit ? Math.min(1, Math.max(0, points / limit)) : 0);
      return h(
        "tr",
        { class: at === you && "own", "--before": share(score - gain), "--after": share(score) },
        h("th", { scope: "row" }, h("div", { class: "holding" }, who, hands && hand)),
        h("td", {}, gain > 0 ? `+${gain}` : figure(gain), sum && h("small", {}, ` ${sum}`)),
        h("td", { class: limit > 0 && "gauge" }, h("b", {}, total)),
      );
    });
  const heads = [hands ? words.cardsLeft : words.player, words.gain, words.total].map((text) =>
    h("th", { scope: "col" }, text),
  );
  return h("table", { class: "scores", key: "scores" }, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, rows));
}
