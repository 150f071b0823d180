// One meld of the draft: its cards side by side, each a button, and marks for whether it is valid, new or would fit.

import { t } from "../../i18n/words.js";
import { cardFace, cardName, meanings, meldName } from "../../ui/cards.js";
import { button, spokenAs } from "../../ui/controls.js";
import { classes, h } from "../../ui/dom.js";
import { chosen } from "./draft.js";
import { grab } from "./dragging.js";
import { showsTiles, words } from "./look.js";
import { putOn, tapCard } from "./pushing.js";

/** @import {Card} from "../../net/wire.js" */
/** @import {Lying} from "./draft.js" */
/** @import {Spot} from "./spots.js" */

/**
 * What all melds are drawn by. The lists hold cards' ids, but for `fits` and `recent`, which hold melds' numbers.
 * @typedef {object} Marks
 * @property {boolean} playing the cards can be moved
 * @property {boolean} small
 * @property {number} firstOwn
 * @property {number | undefined} tabStop
 * @property {number[]} picked
 * @property {number[]} following would come along with the picked card
 * @property {number[]} hinted
 * @property {number[]} onto the hinted ones are to join these
 * @property {number[]} fits
 * @property {number[]} recent changed since one's last turn
 */

/** A small card is all index. @param {Card} card @param {Card[]} standsFor */
function smallFace(card, [meant]) {
  const [above, below] =
    card === "JK"
      ? ["★", meant ? t.index(meant[0]) : ""]
      : [t.index(card[0]), `${"♣♦♥♠"["CDHS".indexOf(card[1])]}\ufe0e`];
  return h("span", { class: `small-face suit-${card[1]}`, "aria-hidden": true }, h("b", {}, above), below);
}

/** @param {number} id @param {Card} card @param {Card[]} meant @param {Marks} marks */
function piece(id, card, meant, marks) {
  const [own, hinted] = [id >= marks.firstOwn, marks.hinted.includes(id)];
  const face = marks.small && !showsTiles() ? smallFace(card, meant) : cardFace(card, meant);
  const name = [cardName(card, meant), own && words().fromHand].filter(Boolean).join(", ");
  const props = {
    class: classes("card", { own, hinted, following: marks.following.includes(id) }),
    key: id,
    "data-card": card,
  };
  if (!marks.playing) return h("span", { ...props, role: "img", "aria-label": name }, face);
  return button(spokenAs(name, face, card), () => tapCard(id), {
    ...props,
    "data-id": id,
    "aria-pressed": marks.picked.includes(id),
    tabindex: id === marks.tabStop ? 0 : -1,
    onpointerdown: (/** @type {PointerEvent} */ down) => grab(down, id),
  });
}

/** @param {Spot} spot */
export const lyingAt = ({ row, x, width }) => ({ "--row": row, "--x": x, "--width": width });

/** @param {Lying} meld @param {number} place @param {Spot} spot @param {Marks} marks */
export function meldGroup(meld, place, spot, marks) {
  const fan = { ...meld, cards: spot.cards };
  const [target, recent] = [marks.fits.includes(place), !meld.changed && marks.recent.includes(place)];
  const hinted = meld.cards.some((id) => marks.onto.includes(id));
  const made = meld.changed && meld.kind;
  const name = `${words().kinds[meld.kind ?? (meld.fault ? "invalid" : "unjudged")]}: ${meldName(fan)}`;
  const props = {
    class: classes("meld", { target, hinted, recent, made, broken: meld.fault }),
    key: place,
    role: "group",
    "aria-label": [target && words().fits, name, recent && words().recent].filter(Boolean).join("; "),
    "data-meld": place,
    "data-sign": target ? "+" : meld.fault ? "!" : made ? "✓" : null,
    onclick: (/** @type {Event} */ event) => event.target === event.currentTarget && chosen().length && putOn(place),
    ...lyingAt(spot),
  };
  return h(
    "div",
    props,
    meanings(fan).map((meant, at) => piece(meld.cards[at], spot.cards[at], meant, marks)),
  );
}
