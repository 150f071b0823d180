// How a round ended, and what each hand cost.

import { t } from "../../i18n/words.js";
import { allSwitches } from "../../net/config.js";
/** @import {Result, View} from "../../net/wire.js" */
import { meldElement } from "../../ui/cards.js";
import { avatar } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { nameOf } from "./narration.js";

/** @param {View} view @param {Result} result */
export function headline(view, { winner, ending }) {
  if (winner === null) return t.endings[ending];
  return winner === view.you ? t.youWinRound : t.winsRound(nameOf(view, winner));
}

/** @param {View} view @param {Result} result */
export const endingNote = (view, { ending }) =>
  (ending === "rummy" ? t.rummy[`${allSwitches(view.rules).doubling}`] : "") + t.endingNotes[ending];

/** @param {string} card */
const place = (card) => (card === "JK" ? 99 : "CHSD".indexOf(card[1]) * 13 + "23456789TJQKA".indexOf(card[0]));

/** The leader first. @param {View} view @param {Result} result @param {number[]} scores
 * @param {boolean} [final] the match is over, so each has a place */
export function scoreTable(view, result, scores, final) {
  const ranking = [...scores.keys()].sort((a, b) => scores[a] - scores[b]);
  const rows = ranking.map((at) => {
    const [points, penalty] = [result.points[at], result.penalties[at]];
    const cards = [...result.hands[at]].sort((a, b) => place(a) - place(b));
    const hand = cards.length ? meldElement({ cards }) : h("span", { class: "tag" }, t.wentOut);
    return h(
      "tr",
      { class: at === view.you && "own" },
      h(
        "th",
        { scope: "row" },
        h(
          "div",
          { class: "holding" },
          h(
            "span",
            { class: "who" },
            final && `${scores.filter((score) => score < scores[at]).length + 1}. `,
            avatar(view.seats[at], at),
            h("bdi", {}, nameOf(view, at)),
          ),
          hand,
        ),
      ),
      h("td", {}, `+${penalty}`, penalty !== points && h("small", {}, ` ${points} × ${penalty / points}`)),
      h("td", {}, h("b", {}, scores[at])),
    );
  });
  const heads = [t.cardsLeft, t.thisRound, t.total].map((text) => h("th", { scope: "col" }, text));
  return h("table", { class: "scores" }, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, rows));
}
