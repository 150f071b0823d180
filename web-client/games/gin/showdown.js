// The showdown after a knock: both hands laid out, the lay-offs moving across, and the sum that gives the score.

import { t } from "../../i18n/words.js";
import { fly } from "../../table/index.js";
import { meldElement } from "../../ui/cards.js";
import { h } from "../../ui/dom.js";
import { avatar } from "../../ui/faces.js";
import words from "./en.js";

/** @import {Card, Player, Result} from "../../net/wire.js" */

/** @typedef {{meld: number, card: Card, end: "low" | "high" | null}} LayOff */
/** @typedef {{knocker: number, melds: Card[][][], lay_offs: LayOff[], unmelded: Card[][], bonus: number}} Showdown */
/** @typedef {Result & {showdown: Showdown}} Knocked */

/** One of the knocker's melds, with what was laid off on it. @param {Card[]} own @param {LayOff[]} layOffs */
function grown(own, layOffs) {
  const cards = [...own];
  for (const { card, end } of layOffs) cards.splice(end === "low" ? 0 : cards.length, 0, card);
  return meldElement({ cards }, { marks: cards.map((card) => ({ class: own.includes(card) ? "" : "laid-off" })) });
}

/** @param {Knocked} result @param {number} seat @param {Player} player @param {string} name */
function hand({ showdown, points, ending }, seat, player, name) {
  const knocked = seat === showdown.knocker;
  const onto = (/** @type {number} */ at) => showdown.lay_offs.filter(({ meld }) => knocked && meld === at);
  const gone = knocked ? [] : showdown.lay_offs.map(({ card }) => card);
  const left = showdown.unmelded[seat];
  return h(
    "div",
    { class: "shown-hand", "data-hand": seat },
    h(
      "p",
      {},
      avatar(player),
      h("b", {}, h("bdi", {}, name)),
      knocked && h("span", { class: "tag" }, ending === "gin" ? words.callGin : words.hasKnocked),
      h("span", { class: "figure" }, words.deadwood(points[seat])),
    ),
    h(
      "div",
      { class: "heaps" },
      showdown.melds[seat].map((cards, at) => grown(cards, onto(at))),
      gone.length > 0 &&
        h("figure", { class: "gone" }, meldElement({ cards: gone }), h("figcaption", {}, words.laidOff)),
      left.length > 0 && h("figure", { class: "deadwood", "aria-label": words.left }, meldElement({ cards: left })),
    ),
  );
}

/** @param {string} sign @param {number} value @param {string} label */
const term = (sign, value, label) => [
  sign && h("span", { class: "sign" }, ` ${sign} `),
  h("span", { class: "term" }, h("b", {}, value), " ", h("small", {}, h("bdi", {}, label))),
];

/** @param {Knocked} result @param {string[]} names */
function sum({ showdown, points, ending, winner, gains }, names) {
  const won = /** @type {number} */ (winner);
  return h(
    "p",
    { class: "sum" },
    term("", points[1 - won], names[1 - won]),
    term("−", points[won], names[won]),
    showdown.bonus > 0 && term("+", showdown.bonus, ending === "gin" ? words.ginBonus : words.undercutBonus),
    term("=", gains[won], words.points(gains[won])),
  );
}

/** @param {HTMLElement | null} element */
function moveLayOffs(element) {
  requestAnimationFrame(() => {
    for (const [at, from] of [...(element?.querySelectorAll(".gone .card") ?? [])].entries()) {
      const card = from.getAttribute("data-card");
      fly(card, from, element?.querySelector(`.laid-off[data-card="${card}"]`), 700 + at * 450);
    }
  });
}

/** Nothing for a hand that nobody ended. @param {Knocked} result @param {Player[]} players @param {number | null} you */
export function showdown(result, players, you) {
  if (!result.showdown) return null;
  const names = players.map(({ name }, seat) => (seat === you ? t.you : name));
  const { knocker } = result.showdown;
  const hands = [knocker, 1 - knocker].map((seat) => hand(result, seat, players[seat], names[seat]));
  return h("div", { class: "showdown", key: `${result.hands}`, ref: moveLayOffs }, hands, sum(result, names));
}
