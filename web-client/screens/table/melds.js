// Everyone's melds, as large as the room for them allows.

import { t } from "../../i18n/words.js";
import { state } from "../../store/state.js";
/** @import {View} from "../../net/wire.js" */
import { meldElement, meldName } from "../../ui/cards.js";
import { avatar, button, spokenAs } from "../../ui/controls.js";
import { h, set } from "../../ui/dom.js";
import { nameOf } from "../room/narration.js";
import { meldProps } from "./targets.js";

/** Card widths to try: first with each player's melds under their name, then packed together, then cut to their indices. */
const LAYOUTS = [
  ...[84, 72, 62, 54, 48, 42, 38].map((width) => ({ class: "melds", "--card": `${width}px` })),
  ...[42, 38, 35, 32].map((width) => ({ class: "melds packed", "--card": `${width}px` })),
  ...[36, 33, 31, 29].map((width) => ({ class: "melds packed strips", "--card": `${width}px` })),
];
let layout = LAYOUTS[0];
let fitted = "";
/** @type {Element | null} */
let pointedOut = null;

/** @param {View} view @param {number} at */
function meldButton(view, at) {
  const meld = view.melds[at];
  const seat = view.seats[meld.owner ?? -1];
  const { onclick, offer, sign, hinted, busy } = meldProps(view, at);
  const name = t.meldOf(meld.kind, seat?.name, meldName(meld));
  const picture = () => [meldElement(meld), seat && avatar({ name: seat.name, bot: null }, meld.owner ?? 0)];
  return button(spokenAs(offer ? `${offer}: ${name}` : name, picture, name), onclick, {
    class: `meld${offer ? " target" : ""}${hinted ? " hinted" : ""}`,
    key: at,
    "data-meld": at,
    "data-sign": sign,

    "aria-busy": busy,
  });
}

/** @param {View} view */
export function meldsArea(view) {
  const groups = [...view.seats.keys(), -1].map((owner) => {
    const own = view.melds.flatMap((meld, at) => ((meld.owner ?? -1) === owner ? [meldButton(view, at)] : []));
    const name = owner >= 0 && h("span", { class: "owner" }, nameOf(view, owner));
    return own.length > 0 && h("div", { class: "laid", key: owner }, name, own);
  });
  const empty = !view.melds.length && h("p", { class: "bare" }, h("b", {}, t.noMelds), t.meldsAre);
  return h(
    "section",
    { ...layout, id: "melds", key: "melds", "aria-label": t.melds, tabindex: empty ? 0 : null },
    empty,
    groups,
  );
}

export function fitMelds() {
  const area = document.getElementById("melds");
  if (!area) return;
  const shape = `${area.offsetWidth} ${area.offsetHeight} ${state.view?.melds.map((meld) => meld.cards.length)}`;
  if (shape !== fitted) {
    const widest = (document.querySelector(".pile .card")?.clientWidth ?? 0) + 8;
    for (layout of LAYOUTS.filter((option) => Number.parseInt(option["--card"], 10) <= widest)) {
      if (set(area, layout).scrollHeight <= area.clientHeight) break;
    }
  }
  fitted = shape;
  const target = area.querySelector(".target, .hinted");
  if (target !== pointedOut && area.scrollHeight > area.clientHeight) target?.scrollIntoView({ block: "nearest" });
  pointedOut = target;
}
