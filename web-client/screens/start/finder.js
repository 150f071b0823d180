// Finds a family's game by asking how they play. Each game says how its presets answer.

import { presets } from "../../net/config.js";
import { entryOf } from "../../table/games.js";
import { choose } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import words from "./finder.en.js";
import { gameSummary } from "./games.js";

/** @import {Rules} from "../../net/wire.js" */

/** @param {Rules} rules */
const answersOf = (rules) => entryOf(rules).answers[rules.preset];

/** Asks the first question that tells these games apart, until one is left.
 * @param {Rules[]} games @returns {Promise<Rules | null>} null if the player gives up */
export async function findGame(games = presets()) {
  const given = (/** @type {string} */ name) => new Set(games.map((rules) => answersOf(rules)[name]));
  const name = Object.keys(words.questions).find((name) => given(name).size > 1);
  if (!name) {
    const body = h("div", { class: "game-tile found" }, gameSummary(games[0]));
    const choices = [
      { label: words.again, value: findGame },
      { label: words.takeIt, value: async () => games[0], primary: true },
    ];
    return (await choose({ title: words.found, body: [body, h("p", {}, words.adjust)], choices }))?.() ?? null;
  }
  const { title, answers } = words.questions[name];
  const choices = Object.entries(answers).flatMap(([value, label]) => (given(name).has(value) ? { label, value } : []));
  const answer = await choose({ title, choices });
  return answer ? findGame(games.filter((rules) => answersOf(rules)[name] === answer)) : null;
}
