// Draws one position of a replay with every hand face up, and marks the cards that have just moved.

/** @import {Action, Card, Meld} from "../../net/wire.js" */
/** @import {Position, Round, Step} from "./record.js" */
import { cardElement, meldElement } from "../../ui/cards.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { cardsOf } from "./captions.js";

/**
 * @typedef {object} Moment
 * @property {Round} round
 * @property {Position} position
 * @property {Position} [before]
 * @property {Step} [step] the one that led here
 * @property {number | null} acting
 * @property {Action[]} better what the coach would have done here
 * @property {number | null} you
 * @property {boolean} over
 */

/** @param {Card} card */
const place = ([rank, suit]) => "CHSDK".indexOf(suit) * 13 + "A23456789TJQK".indexOf(rank);

/** A fan with a class on one copy of each of `picked`, or on all but those.
 * @param {Meld} meld @param {string} name @param {Card[]} picked @param {boolean} [others] */
function marked(meld, name, picked, others = false) {
  const fan = meldElement(meld);
  const left = [...picked];
  meld.cards.forEach((card, at) => {
    const found = left.includes(card);
    if (found) left.splice(left.indexOf(card), 1);
    if (found !== others) fan.children[at].classList.add(name);
  });
  return fan;
}

/** @param {Moment} moment @param {number} seat @param {typeof import("./en.js").default} words */
function handRow({ round, position, step, acting, better, you, over }, seat, words) {
  const { name, bot } = round.seats[seat];
  const hand = { cards: [...position.hands[seat]].sort((one, other) => place(one) - place(other)) };
  const advised = better.flatMap(cardsOf);
  const fan =
    seat === acting && advised.length
      ? marked(hand, "advised", advised)
      : marked(hand, "moved", seat === step?.seat ? step.gained : []);
  const note = over ? words.score(round.result.penalties[seat], round.scores[seat]) : seat === you && words.you;
  return h(
    "li",
    { key: seat, "data-seat": seat, "aria-current": seat === acting },
    h("div", { class: "replay-name" }, h("strong", {}, bot && icon("bot"), name), note && h("small", {}, note)),
    hand.cards.length ? fan : h("span", { class: "replay-out" }, words.out),
  );
}

/** @param {Moment} moment @param {typeof import("./en.js").default} words */
export function scene(moment, words) {
  const { round, position, before = position, step, better } = moment;
  const { stock, discard } = position;
  const hands = round.seats.map((_, seat) => handRow(moment, seat, words));
  const top = discard.top && cardElement(discard.top);
  if (top && step?.action.type === "discard") top.classList.add("moved");
  /** @param {"stock" | "discard"} name @param {HTMLElement | null | false | ""} card @param {number} count */
  const pile = (name, card, count) =>
    h(
      "div",
      { "data-pile": name, class: better.some((move) => move.type === "draw" && move.from === name) && "advised" },
      card || h("span", { class: "card replay-gap" }),
      h("small", {}, words.piles[name], " ", h("b", {}, count)),
    );
  const melds = position.melds.map((meld, at) =>
    h(
      "li",
      {},
      marked(meld, "moved", before.melds[at]?.cards ?? [], true),
      h("small", {}, round.seats[meld.owner ?? -1]?.name),
    ),
  );
  return [
    h("ul", { class: "replay-hands", "aria-label": words.hands }, hands),
    h(
      "div",
      { class: "replay-middle" },
      h(
        "div",
        { class: "replay-piles" },
        pile("stock", stock > 0 && cardElement(null), stock),
        pile("discard", top, discard.count),
      ),
      melds.length > 0 && h("ul", { class: "replay-melds", "aria-label": words.melds }, melds),
    ),
  ];
}

/** Lets the marked cards fly in from where `step` took them. @param {HTMLElement} root @param {Step} step */
export function travel(root, { seat, action }) {
  const source = action.type === "draw" ? `[data-pile="${action.from}"] .card` : `[data-seat="${seat}"] > :last-child`;
  const from = root.querySelector(source)?.getBoundingClientRect();
  if (!from || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const card of root.querySelectorAll(".moved")) {
    const to = card.getBoundingClientRect();
    const transform = `translate(${from.x + (from.width - to.width) / 2 - to.x}px, ${from.y - to.y}px)`;
    card.animate(
      [
        { transform, zIndex: 2 },
        { transform: "none", zIndex: 2 },
      ],
      { duration: 320, easing: "ease-out" },
    );
  }
}
