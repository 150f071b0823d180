// The table: the seats, the piles and the log, around the melds and the hand.

import { t } from "../../i18n/words.js";
import { allSwitches } from "../../net/config.js";
import { players, state } from "../../store/state.js";
import "../../ui/appearance.js";
import { cardElement } from "../../ui/cards.js";
import { avatar, button, spokenAs } from "../../ui/controls.js";
import { h, set } from "../../ui/dom.js";
import { tableLog } from "../room/log.js";
import { nameOf, REACTIONS } from "../room/narration.js";
/** @import {Seat, View} from "../../net/wire.js" */
import { openSeat } from "../room/seat-controls.js";
import { watcherRow } from "../room/watcher.js";
import "./drag.js";
import { actionRow, handArea } from "./hand.js";
import "./keys.js";
import { meldsArea } from "./melds.js";
import { promptLine } from "./prompt.js";
import { pileProps } from "./targets.js";

/** @param {View} view @param {Seat} seat @param {number} at */
function seatChip(view, seat, at) {
  const opened = seat.opened && !!allSwitches(view.rules).opening;
  const onTurn = view.status === "playing" && view.turn === at;
  const absence = seat.stand_in ? t.standIn : !seat.bot && !seat.connected && t.away;
  const facts = [
    nameOf(view, at),
    t.cards(seat.cards),
    t.penalties(seat.score),
    opened && t.opened,
    absence,
    onTurn && t.onTurn,
  ];
  const reaction = state.reactions.filter((event) => event.seat === at).at(-1);
  const backs = () =>
    Array.from({ length: at === view.you ? 0 : seat.cards }, (_, n) =>
      set(cardElement(null), { "--turn": n - (seat.cards - 1) / 2 }),
    );
  const content = () => [
    h("span", { class: "backs" }, backs()),
    avatar(seat, at),
    h("bdi", { class: "name" }, nameOf(view, at)),
    h(
      "span",
      { class: "figures" },
      h("span", { class: "count" }, seat.cards),
      h("span", {}, seat.score, h("small", {}, t.pointsShort)),
    ),
    opened && h("span", { class: "opened", title: t.opened }),
    absence && h("span", { class: "absence" }, absence),
  ];
  const feeling = reaction && h("span", { class: "reaction", "aria-hidden": true }, REACTIONS[reaction.reaction]);
  return button([spokenAs(facts.filter(Boolean).join(", "), content), feeling], () => openSeat(at), {
    class: "seat",
    key: at,
    "data-seat": at,

    "aria-current": onTurn,
  });
}

/** @param {View} view */
function piles(view) {
  /** @param {"stock" | "discard"} from @param {string} name @param {HTMLElement | false} card */
  const pile = (from, name, card) => {
    const { onclick, target, hinted, busy } = pileProps(view, from);
    const caption = h("span", { class: "caption" }, from === "stock" ? `${t.stock} ${view.stock}` : t.discardPile);
    return button(
      spokenAs(name, () => [card || h("span", { class: "card gap" }), caption]),
      onclick,
      {
        id: from,
        class: `pile${target ? " target" : ""}${hinted ? " hinted" : ""}`,

        "aria-busy": busy,
      },
    );
  };
  const { top } = view.discard;
  return h(
    "div",
    { class: "piles", key: "piles" },
    pile("stock", `${t.stock}, ${t.cards(view.stock)}`, view.stock > 0 && cardElement(null)),
    pile("discard", `${t.discardPile}, ${top ? t.card(top) : t.empty}`, !!top && cardElement(top)),
  );
}

/** @param {View} view */
export function tableParts(view) {
  const chips = players(view).map((seat, at) => seatChip(view, seat, at));
  const fromMe = [...chips.splice(view.you ?? 0), ...chips];
  return [
    h("section", { class: "seats", key: "seats", "aria-label": t.players, "data-seats": fromMe.length }, fromMe),
    meldsArea(view),
    h("div", { class: "centre", key: "centre" }, piles(view), tableLog(view)),
    promptLine(view),
    ...(view.you === null ? [watcherRow(view)] : [handArea(view), actionRow(view)]),
  ];
}
