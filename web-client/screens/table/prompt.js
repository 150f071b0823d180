// The one line that says what to do now.

import { t } from "../../i18n/words.js";
import { myTurn, players, secondsLeft, state } from "../../store/state.js";
/** @import {View} from "../../net/wire.js" */
import { cardText } from "../../ui/cards.js";
import { h } from "../../ui/dom.js";
import { legal, mayDiscardSelection, takers } from "./selection.js";

/** @param {View} view */
function advice(view) {
  const { preview, selected } = state;
  if (view.status !== "playing") return t.roundOver;
  if (!myTurn(view)) return t.turnOf(players(view)[view.turn].name);
  if (view.phase === "draw") return legal("draw").length > 1 ? t.drawEither : t.drawStock;
  if (state.discarding) return t.tapDiscard;
  if (preview?.can_lay) return preview.unused.length ? t.layWithout(preview.unused.map(cardText).join(" ")) : t.layNow;
  if (takers().length) return t.tapMeld;
  if (preview?.melds.length && preview.points < view.needed) return t.tooLow(preview.points, view.needed);
  if (selected.length > 1) return selected.length > 2 && !preview?.melds.length ? t.noMeldYet : t.selectMore;
  if (view.debts.length) return t.jokerOwed;
  if (mayDiscardSelection()) return t.discardOrMore;
  return view.needed ? t.openWith(view.needed) : t.playOn;
}

/** @param {View} view */
export function promptLine(view) {
  const tone = state.message ? "warning" : state.hint?.reason ? "advice" : myTurn(view) ? "mine" : "";
  return h(
    "div",
    { class: `prompt ${tone}`, key: "prompt" },
    h("p", { id: "prompt", role: "status" }, state.message || state.hint?.reason || advice(view)),
    view.countdown?.kind === "turn" && h("b", { role: "timer" }, t.seconds(secondsLeft(view))),
  );
}
