// Draws one position of a replay with every hand face up, and marks the cards that have just moved.

import { cardsOf } from "../../table/hints.js";
import { cardElement, meldElement } from "../../ui/cards.js";
import { classes, h } from "../../ui/dom.js";
import { avatar } from "../../ui/faces.js";
import { icon } from "../../ui/icons.js";
import words from "./en.js";
import { gainedBy, gainsOf } from "./record.js";

/** @import {GameReplay} from "./game.js" */
/** @import {Player, Position, Round, Step} from "./record.js" */
/** @import {Action, Card, Meld} from "../../net/wire.js" */
/** @import {Child} from "../../ui/dom.js" */

/**
 * @typedef {object} Moment
 * @property {GameReplay} game
 * @property {Round} round
 * @property {Player[]} players
 * @property {Position} position
 * @property {Position} before the same as `position` where no move is to be marked
 * @property {Step} [step] the one that led here
 * @property {number} acting a seat, or -1
 * @property {Action[]} better what the coach would have done here
 * @property {number} you a seat, or -1
 * @property {boolean} over
 */

const LONGEST_ROW = 17;

/** @param {Card} card */
const place = ([rank, suit]) => "CHSDK".indexOf(suit) * 13 + "A23456789TJQK".indexOf(rank);

/** @param {number} n */
const signed = (n) => (n < 0 ? `−${-n}` : `+${n}`);

/** A fan with a class on one copy of each of `picked`, or on all but those.
 * @param {Meld} meld @param {string} name @param {Card[]} picked @param {{others?: boolean, long?: boolean}} how */
function marked(meld, name, picked, { others = false, long }) {
  const left = [...picked];
  const marks = meld.cards.map((card) => {
    const found = left.includes(card);
    if (found) left.splice(left.indexOf(card), 1);
    return { class: found !== others ? name : "" };
  });
  return meldElement(meld, { marks, long });
}

/** @param {Moment} moment @param {Card[]} cards @param {number} seat */
function handRow({ game, round, players, position, step, acting, better, you, over }, cards, seat) {
  const { name, bot, face } = players[seat];
  const sign = typeof face === "number" ? avatar({ face }) : bot && icon("bot");
  const hand = { cards: [...cards].sort((one, other) => place(one) - place(other)) };
  const advised = seat === acting ? (game.advisedCards?.(better, position) ?? better.flatMap(cardsOf)) : [];
  const long = cards.length > LONGEST_ROW;
  const fan = marked(hand, step ? "moved" : "advised", step ? gainedBy(step, seat) : advised, { long });
  const note = game.seatNote?.(position, seat, over ? round.result : null);
  const score = `${signed(gainsOf(round.result)[seat])} → ${String(round.scores[seat]).replace("-", "−")}`;
  const empty = h("span", { class: "replay-out" }, position.hands[seat].length ? words.allMelded : words.out);
  return h(
    "li",
    { key: seat, "data-seat": seat, "aria-current": seat === acting },
    h(
      "div",
      { class: "replay-name" },
      h("strong", {}, sign, h("bdi", {}, name)),
      seat === you && h("small", {}, words.you),
      !over && note && h("small", {}, note),
    ),
    cards.length ? fan : empty,
    over && h("small", { class: "replay-sum" }, note && `${note}: `, h("b", {}, score)),
  );
}

/** @param {Moment} moment */
function piles({ round, position, before, better }) {
  const { stock, discard } = position;
  const advised = better.find((action) => "from" in action);
  const shown = discard.cards ?? (discard.top ? [discard.top] : []);

  const added = Math.max(discard.count - before.discard.count, 0);
  const wanted = advised && advised.from !== "stock" ? (advised.depth ?? 1) : 0;
  const marks = shown.map((_, depth) => ({ class: classes("", { moved: depth < added, advised: depth < wanted }) }));
  const fan = meldElement({ cards: [...shown].reverse() }, { marks: marks.reverse(), long: !!discard.cards });
  const back = cardElement(null, { class: advised?.from === "stock" ? "advised" : "" });
  /** @param {keyof typeof words.piles} name @param {Child} cards @param {number} count */
  const pile = (name, cards, count) =>
    h(
      "div",
      { "data-pile": name },
      count ? cards : h("span", { class: "card replay-gap" }),
      h("small", {}, words.piles[name], " ", h("b", {}, count)),
    );
  const used = round.deal.discard || round.steps.some((step) => step.discard.count);
  return h("div", { class: "replay-piles" }, pile("stock", back, stock), used && pile("discards", fan, discard.count));
}

/** @param {Moment} moment */
export function scene(moment) {
  const { game, round, players, position, before, over } = moment;
  const shown = (over && game.showdown?.(round.result)) || { ...position, before: before.melds };
  const name = (/** @type {number} */ seat) => players[seat].name;
  const hands = shown.hands.map((cards, seat) => handRow(moment, cards, seat));
  const melds = shown.melds.map((meld, at) =>
    h(
      "li",
      { class: game.changed?.(position, at) && "changed" },
      marked(meld, "moved", shown.before[at]?.cards ?? [], { others: true }),
      h("small", {}, game.meldNote?.(position, at, name) ?? players[meld.owner ?? -1]?.name),
    ),
  );
  return [
    h("ul", { class: "replay-hands", "aria-label": words.hands }, hands),
    h(
      "div",
      { class: classes("replay-middle", { "spread-pile": position.discard.cards, "no-melds": !melds.length }) },
      piles(moment),
      melds.length > 0 && h("ul", { class: "replay-melds", "aria-label": words.melds }, melds),
    ),
  ];
}

/** Where each card of each meld lies. @param {Element} root */
export const meldPlaces = (root) =>
  [...root.querySelectorAll(".replay-melds .fan")].map((fan) =>
    [...fan.children].map((card) => card.getBoundingClientRect()),
  );

/** The cards that a step takes out of their melds, with their places. @param {Meld[]} before @param {Meld[]} after @param {DOMRect[][]} places */
const uprooted = (before, after, places) =>
  before.flatMap(({ cards }, meld) =>
    cards.flatMap((card, at) => (after[meld]?.cards.includes(card) ? [] : { card, box: places[meld]?.[at] })),
  );

/** Lets the marked cards fly in from where the step took them.
 * @param {HTMLElement} root @param {Position} before @param {Step} step @param {DOMRect[][]} places of the melds before it */
export function travel(root, before, { seat, stock, discard, gained, melds }, places) {
  const pile = stock < before.stock ? "stock" : gained.length && discard.count < before.discard.count ? "discards" : "";
  const source = pile ? `[data-pile="${pile}"] > :first-child` : `[data-seat="${seat}"] > span`;
  const origin = root.querySelector(source)?.getBoundingClientRect();
  if (!origin || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const loose = uprooted(before.melds, melds ?? before.melds, places);
  for (const card of root.querySelectorAll(".moved")) {
    const was = loose.findIndex((each) => each.card === card.getAttribute("data-card"));
    const from = (was >= 0 && loose.splice(was, 1)[0].box) || origin;
    const to = card.getBoundingClientRect();
    const transform = `translate(${from.x + (from.width - to.width) / 2 - to.x}px, ${from.y - to.y}px)`;
    card.animate({ transform: [transform, "none"], zIndex: [2, 2] }, { duration: 320, easing: "ease-out" });
  }
}
