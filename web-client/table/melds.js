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
/** @import {TablePart} from "./game.js" */

/** For each card of a meld, whose it is if not the owner's. @param {View} view @param {number} at */
const guestsOf = (view, at) =>
  (gameOf(view).felt.laidBy?.(view, at) ?? []).map((seat) => (seat === view.melds[at].owner ? null : view.seats[seat]));

/** @param {{view: View, at: number, offer: string}} props */
function meldPicture({ view, at, offer }) {
  const meld = view.melds[at];
  const owner = view.seats[meld.owner ?? -1];

  const guests = guestsOf(view, at);
  const credits = guests.flatMap((seat, n) =>
    seat ? [words.laidBy(meldName({ cards: [meld.cards[n]] }), seat.name)] : [],
  );
  const name = [words.meldOf(meld.kind, owner?.name, meldName(meld)), ...credits].join("; ");
  const marks = guests.map((seat) => ({ sign: seat && avatar(seat) }));
  return spokenAs(offer ? `${offer}: ${name}` : name, [meldElement(meld, { marks }), owner && avatar(owner)], name);
}

const MeldPicture = pure(meldPicture);

/** @param {View} view @param {number} at */
function meldButton(view, at) {
  const { meld } = /** @type {Required<TablePart>} */ (tablePart(view));
  const { onclick, offer, sign, hinted, busy } = meld(view, at);
  return button(h(MeldPicture, { view, at, offer }), onclick, {
    class: classes("meld", { target: offer, hinted, shared: guestsOf(view, at).some(Boolean) }),
    key: at,
    "data-meld": at,
    "data-sign": sign,
    "aria-busy": busy,
  });
}

/** A meld that has no owner lies before the first seat. @param {View} view @param {number} seat */
export function laidBefore(view, seat) {
  const { inFront } = gameOf(view).felt;
  if (inFront) return inFront(view, seat);
  return view.melds.flatMap((meld, at) => ((meld.owner ?? fromMe(view)[0]) === seat ? [meldButton(view, at)] : []));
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
  const groups = [...others, me].map((seat) => {
    const laid = laidBefore(view, seat);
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
