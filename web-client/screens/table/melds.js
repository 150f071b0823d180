// What lies before each seat: its melds.

import { gameOf } from "../../games/registry.js";
import { wordsOf } from "../../i18n/words.js";
/** @import {View} from "../../net/wire.js" */
import { meldElement, meldName } from "../../ui/cards.js";
import { classes } from "../../ui/classes.js";
import { button, spokenAs } from "../../ui/controls.js";
import { h, memo } from "../../ui/dom.js";
import { avatar } from "../../ui/faces.js";
import { nameOf } from "../room/narration.js";
import { fromMe } from "./arrangement.js";
import { fitted, moreSign } from "./fit.js";
import { meldProps } from "./targets.js";

/** @type {typeof import("./felt.en.js").default} */
const words = wordsOf("screens/table/felt");

/** @param {View} view @param {number} at */
function meldButton(view, at) {
  const meld = view.melds[at];
  const owner = view.seats[meld.owner ?? -1];
  const { onclick, offer, sign, hinted, busy } = meldProps(view, at);
  const guests = (gameOf(view).felt.laidBy?.(view, at) ?? []).map((seat) =>
    seat === meld.owner ? null : view.seats[seat],
  );
  const credits = guests.flatMap((seat, n) =>
    seat ? [words.laidBy(meldName({ cards: [meld.cards[n]] }), seat.name)] : [],
  );
  const name = [words.meldOf(meld.kind, owner?.name, meldName(meld)), ...credits].join("; ");
  const picture = () => {
    const fan = meldElement(meld);
    for (const [n, seat] of guests.entries()) if (seat) fan.children[n].append(avatar(seat));
    return [fan, owner && avatar(owner)];
  };
  const key = `${name} ${[owner, ...guests].map((seat) => seat?.face)}`;
  return button(spokenAs(offer ? `${offer}: ${name}` : name, picture, key), onclick, {
    class: classes("meld", { target: offer, hinted }),
    key: at,
    "data-meld": at,
    "data-sign": sign,
    "aria-busy": busy,
  });
}

/** @param {View} view @param {number} at */
const meldPlace = (view, at) => memo(at, [view, JSON.stringify(meldProps(view, at))], () => meldButton(view, at));

/** A meld that has no owner lies before the first seat. @param {View} view @param {number} seat */
export function laidBefore(view, seat) {
  const { inFront } = gameOf(view).felt;
  if (inFront) return inFront(view, seat);
  return view.melds.flatMap((meld, at) => ((meld.owner ?? fromMe(view)[0]) === seat ? [meldPlace(view, at)] : []));
}

/** For a table on which nothing lies yet. @param {View} view */
export const noMeldsYet = (view) =>
  !view.melds.length &&
  !gameOf(view).felt.inFront &&
  h("p", { class: "bare" }, h("b", {}, words.noMelds), words.meldsAre);

/** Everyone's melds in one area, for a phone. One's own come last, nearest to the hand. @param {View} view */
export function meldsArea(view) {
  const [me, ...others] = fromMe(view);
  const groups = [...others, me].map((seat) => {
    const laid = laidBefore(view, seat);
    const owner = memo("owner", [view], () =>
      h("span", { class: "owner" }, avatar(view.seats[seat]), h("bdi", {}, nameOf(view, seat))),
    );
    return laid.length > 0 && h("div", { class: "laid", key: seat }, owner, laid);
  });
  const props = { id: "melds", key: "melds", "aria-label": words.melds, tabindex: view.melds.length ? null : 0 };
  return h("section", { ...props, ...fitted("melds zone") }, noMeldsYet(view), groups, moreSign());
}
