// Cards travel. The page changes at once; copies fly above it and take no taps, so motion never delays input.

import { current, state } from "../state/state.js";
import { cardElement } from "../ui/cards.js";
import { drawn, h } from "../ui/dom.js";
import { isMove, kindOf } from "./events.js";

/** @import {Card, TableEvent} from "../net/wire.js" */
/** @import {Spot, Stage} from "./game.js" */

const FLIGHT = 420;
/** Between the moves of one view. */
export const PAUSE = 200;
/** More events than a turn has mean that the page is catching up. */
const MOST_EVENTS = 16;
const RAPPING = {
  translate: ["0 0", "0 5px", "0 -2px", "0 5px", "0 0"],
  rotate: ["0deg", "-3deg", "0deg", "3deg", "0deg"],
};
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** Whether these events happen before the player's eyes. @param {TableEvent[]} events */
export const isLive = (events) => !document.hidden && events.length <= MOST_EVENTS;

/** @param {TableEvent[]} events */
export const isAnimated = (events) => !calm.matches && events.length > 0 && isLive(events);

/** @param {string} selector */
const find = (selector) => document.querySelector(selector);
const handCards = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll("#hand .card")]);

/** @param {DOMRect} box */
const isCard = (box) => box.height > box.width * 1.25;

/** @param {number} seat */
const faceAt = (seat) => find(`[data-seat="${seat}"] .avatar`);

const topOfPile = () => find('#discard [data-depth="1"] .card') ?? find("#discard .card");

/** @param {Card | null} card @param {Spot} from @param {Spot} to @param {number} delay */
export function fly(card, from, to, delay) {
  if (!from || !to || calm.matches) return;
  const [start, end] = [from, to].map((place) => (place instanceof Element ? place.getBoundingClientRect() : place));
  const width = Math.max(44, ...[start, end].map((box) => (isCard(box) ? box.width : 0)));
  const frames = [start, end].map((box) => ({
    translate: `${box.x + (box.width - width) / 2}px ${box.y + (box.height - width * 1.4) / 2}px`,
    scale: isCard(box) ? box.width / width : 0.6,
    opacity: 1,
  }));
  const copy = drawn(h("div", { class: "flying", "aria-hidden": true, "--card": `${width}px` }, cardElement(card)));
  // Only once all of a deal's flights are measured, or each of them would cost a layout.
  queueMicrotask(() => {
    document.body.append(copy);
    copy.animate(frames, { duration: FLIGHT, delay, easing: "cubic-bezier(.3,0,.2,1)" }).onfinish = () => copy.remove();
    if (to instanceof Element && to.matches(".card")) to.animate({ opacity: [0, 0] }, FLIGHT + delay);
  });
}

const handPlaces = () => new Map(handCards().map((card) => [card, card.getBoundingClientRect()]));

/** The cards that are still in the hand slide from where they were. @param {Map<HTMLElement, DOMRect>} before */
function slideFrom(before) {
  for (const [card, now] of handPlaces()) {
    const was = before.get(card);
    if (was && Math.hypot(now.x - was.x, now.y - was.y) > 12) {
      card.animate({ transform: [`translate(${was.x - now.x}px,${was.y - now.y}px)`, "none"] }, 160);
    }
  }
}

/** Shows the hand's cards moving to the places that `change` gives them. @param {() => void} change */
export function slide(change) {
  if (calm.matches) return change();
  const before = handPlaces();
  change();
  slideFrom(before);
}

/** Shows the events as `change` draws their outcome. @param {TableEvent[]} events @param {() => void} change */
export function travel(events, change) {
  if (!isAnimated(events)) return change();
  const before = handPlaces();
  const piled = [...document.querySelectorAll("#discard .card")].map((card) => card.getBoundingClientRect()).reverse();
  const oldTop = state.view?.discard?.top;
  change();
  // The first deal is drawn a moment after its view.
  if (events.some(({ type }) => type === "dealt")) return void requestAnimationFrame(deal);
  slideFrom(before);
  flyMoves(events, before, piled, oldTop);
}

/** One move after the other. The rest is the table before them: the hand, the pile from its top, and that top card.
 * @param {TableEvent[]} events @param {Map<HTMLElement, DOMRect>} before @param {DOMRect[]} piled @param {Card | null} [oldTop] */
function flyMoves(events, before, piled, oldTop) {
  const gone = [...before.keys()].filter((card) => !card.isConnected);
  const come = handCards().filter((card) => !before.has(card));
  /** @param {HTMLElement[]} cards @param {Card | null} card */
  const take = (cards, card) => {
    const at = cards.findIndex(({ dataset }) => !card || dataset.card === card);
    return at < 0 ? undefined : cards.splice(at, 1)[0];
  };
  const [stock, pile] = [find("#stock .card"), topOfPile()];
  const pileBox = pile?.getBoundingClientRect();
  let delay = 0;
  for (const event of events) {
    const { motion } = kindOf(event, current());
    const at = "seat" in event && isMove(event) ? event.seat : null;
    const seat = at === null ? null : faceAt(at);
    const mine = at === current().you;
    /** @type {Stage} */
    const stage = {
      carry: (card, from, to, gap = 0) => fly(card, from, to, delay + gap),
      gain: (card, from, gap = 0) => stage.carry(card, from, (mine && take(come, card)) || seat, gap),
      play: (card, to, gap = 0) =>
        stage.carry(card, (mine && before.get(take(gone, card) ?? document.body)) || seat, to, gap),
      discard(card) {
        if (oldTop && !current().discard.cards) stage.carry(oldTop, pileBox, pileBox, 0);
        stage.play(card, pile);
      },
      rap: () => seat?.closest(".seat")?.animate(RAPPING, { duration: 360, delay }),
      laid: (meld, card) => find(`[data-meld="${meld}"] [data-card="${card}"]`) ?? find(`[data-meld="${meld}"]`),
      ...{ stock, pile, piled, felt: find("#melds") },
    };
    motion?.(event, stage);
    if (at !== null) delay += PAUSE;
  }
}

function deal() {
  const stock = find("#stock .card");
  for (const [at, card] of handCards().entries()) fly(card.dataset.card ?? null, stock, card, at * 35);
  for (const seat of document.querySelectorAll(`[data-seat]:not([data-seat="${current().you}"]) .avatar`)) {
    for (const delay of [0, 150, 300, 450]) fly(null, stock, seat, delay);
  }
  if (current().discard.top) fly(current().discard.top, stock, topOfPile(), 500);
}
