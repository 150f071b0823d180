// What lies before each seat: its melds.

import { meldElement, meldName } from "../ui/cards.js";
import { button, spokenAs } from "../ui/controls.js";
import { classes, h, pure } from "../ui/dom.js";
import { avatar } from "../ui/faces.js";
import { fromMe } from "./arrangement.js";
import words from "./felt.en.js";
import { moreSign } from "./fit.js";
import { gameOf, tablePart } from "./games.js";
import { nameOf } from "./narration.js";

/** @import {View} from "../net/wire.js" */
/** @import {Child} from "../ui/dom.js" */
/** @import {MeldProps} from "./game.js" */

/** For each card of a meld, whose it is if not the owner's. @param {View} view @param {number} at */
const guestsOf = (view, at) =>
  (gameOf(view).felt.laidBy?.(view, at) ?? []).map((seat) => (seat === view.melds[at].owner ? null : view.seats[seat]));

/** @param {{view: View, at: number}} props */
const fan = ({ view, at }) =>
  meldElement(view.melds[at], { marks: guestsOf(view, at).map((seat) => ({ sign: seat && avatar(seat) })) });

const Fan = pure(fan);

/** @param {MeldProps & {view: View, at: number}} props */
function meldButton({ view, at, tap, offer, sign, hinted, busy }) {
  const meld = view.melds[at];
  const owner = view.seats[meld.owner ?? -1];

  const guests = guestsOf(view, at);
  const credits = guests.flatMap((seat, n) =>
    seat ? [words.laidBy(meldName({ cards: [meld.cards[n]] }), seat.name)] : [],
  );
  const name = [words.meldOf(meld.kind, owner?.name, meldName(meld)), ...credits].join("; ");
  const picture = [h(Fan, { view, at }), owner && avatar(owner)];
  return button(spokenAs(offer ? `${offer}: ${name}` : name, picture, name), () => tap(at), {
    class: classes("meld", { target: offer, hinted, shared: guests.some(Boolean) }),
    key: at,
    "data-meld": at,
    "data-sign": sign,
    "aria-busy": busy,
  });
}

const Meld = pure(meldButton);

/** A meld that has no owner lies before the first seat. @param {View} view @returns {Child[][]} by seat */
export function laidBySeat(view) {
  const { inFront } = gameOf(view).felt;
  if (inFront) return view.seats.map((_, seat) => inFront(view, seat));
  const melds = tablePart(view).melds?.(view) ?? [];
  const drawn = melds.map((props, at) => h(Meld, { ...props, view, at, key: at }));
  return view.seats.map((_, seat) => drawn.filter((_, at) => (view.melds[at].owner ?? fromMe(view)[0]) === seat));
}

/** For a table on which nothing lies yet. @param {View} view */
export const noMeldsYet = (view) =>
  !view.melds.length &&
  !gameOf(view).felt.inFront &&
  !gameOf(view).felt.task &&
  h("p", { class: "bare" }, h("b", {}, words.noMelds), words.meldsAre);

/** Everyone's melds in one area, for a phone. One's own come last, nearest to the hand. @param {View} view */
export function meldsArea(view) {
  const [me, ...others] = fromMe(view);
  const bySeat = laidBySeat(view);
  const groups = [...others, me].map((seat) => {
    const laid = bySeat[seat];
    const owner = h("span", { class: "owner" }, avatar(view.seats[seat]), h("bdi", {}, nameOf(view, seat)));
    return laid.length > 0 && h("div", { class: "laid", key: seat }, owner, laid);
  });
  const props = { id: "melds", key: "melds", "aria-label": words.melds, tabindex: view.melds.length ? null : 0 };
  return h(
    "section",
    { ...props, class: "melds zone" },
    noMeldsYet(view),
    groups,
    gameOf(view).felt.task?.(view),
    moreSign(),
  );
}
