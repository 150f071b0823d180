// What to do after the draw, in a game with melds on the table. It offers only what the view shows to be possible.

import { allSwitches } from "../../net/config.js";
import { myTurn, state } from "../../state/state.js";
import { cardText } from "../../ui/cards.js";
import { duty, mayDiscardSelection } from "./discard.js";
import words from "./en.js";
import { isReadyToLay, takers } from "./lay.js";
import { hasDrawn, legal } from "./legal.js";

/** @import {View} from "../../net/wire.js" */
/** @import {Pointer} from "../../table/index.js" */

const SMALLEST_MELD = 3;

/** For several selected cards. @param {View} view @param {number} spare how many cards of the hand may be laid */
function verdict(view, spare) {
  const { preview, selected } = state;
  if (!preview) return words.selected(selected.length);
  const { can_lay, unused, points } = preview;
  const laid = preview.melds.flat().length;
  if (can_lay) return unused.length ? words.layWithout(unused.map(cardText).join(" ")) : words.layNow;
  if (takers().length) return words.tapMeld;
  if (laid > spare) return words.keepOne;
  if (laid) return (spare - laid >= SMALLEST_MELD ? words.tooLow : words.notEnough)(points, view.needed);
  if (selected.length >= SMALLEST_MELD) return words.noMeldYet;
  return duty(view) || (spare >= SMALLEST_MELD ? words.selectMore : words.selectJustOne);
}

/** @param {View} view */
export function layingAdvice(view) {
  const { hand, selected, discarding } = state;
  const spare = hand.length - (allSwitches(view.rules).final_discard ? 1 : 0);
  const mayMeld = spare >= SMALLEST_MELD;
  if (discarding) return words.tapDiscard;
  if (selected.length > 1) return verdict(view, spare);
  if (takers().length) return words.tapMeld;
  if (duty(view)) return duty(view);
  if (mayDiscardSelection()) return mayMeld ? words.discardOrMore : words.discardIt;
  if (selected.length) return words.notThatCard(cardText(selected[0].card));
  if (isReadyToLay(view)) return words.layReady;
  if (mayMeld && view.needed) return words.openWith(view.needed);
  const mayLayOff = legal("lay_off").length > 0 || legal("swap").length > 0;
  if (mayMeld) return mayLayOff ? words.playOn : words.meldOrDiscard;
  return mayLayOff ? words.layOffOrDiscard : words.selectDiscard;
}

/** The guided round of such a game. @param {View} view @param {string} drawing its own word on the piles @returns {Pointer[]} */
export function layingPointers(view, drawing = words.pointers.draw) {
  const playing = hasDrawn(view);
  const { pointers } = words;
  return [
    { name: "draw", text: drawing, at: "piles", applies: myTurn(view) && !playing },
    { name: "lay_off", text: pointers.layOff, at: "hand", applies: legal("lay_off").length > 0 },
    { name: "discard", text: pointers.discard, at: "piles", applies: mayDiscardSelection() },
    { name: "melds", text: view.needed ? pointers.opening(view.needed) : pointers.melds, at: "hand", applies: playing },
  ];
}
