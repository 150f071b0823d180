// The table: the seats, the piles and the log, around the melds and the hand.

import { t } from "../../i18n/words.js";
import { allSwitches } from "../../net/config.js";
import { askForSeat } from "../../net/session.js";
import { players, state } from "../../store/state.js";
import { cardElement } from "../../ui/cards.js";
import { avatar, button, spokenAs } from "../../ui/controls.js";
import { h, set } from "../../ui/dom.js";
import { lineElement, nameOf, narrate, REACTIONS } from "../room/narration.js";
/** @import {Seat, View} from "../../net/wire.js" */
import { openSeat } from "../room/seat-controls.js";
import { grab } from "./drag.js";
import { actionRow, handArea } from "./hand.js";
import { press } from "./keys.js";
import { meldsArea } from "./melds.js";
import { draw, tapDiscardPile } from "./moves.js";
import { promptLine } from "./prompt.js";
import { hintedNow, legal, mayDiscardSelection } from "./selection.js";

addEventListener("pointerdown", grab);
addEventListener("keydown", (event) => document.getElementById("hand") && press(event));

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
  /** @param {"stock" | "discard"} from @param {string} name @param {HTMLElement | false} card @param {() => unknown} onclick */
  const pile = (from, name, card, onclick) => {
    const aims = (/** @type {{type: string, from?: string}} */ action) =>
      action.from === from || (from === "discard" && action.type === "discard");
    const target = legal("draw").some(aims) || (from === "discard" && mayDiscardSelection());
    const caption = h("span", { class: "caption" }, from === "stock" ? `${t.stock} ${view.stock}` : t.discardPile);
    return button(
      spokenAs(name, () => [card || h("span", { class: "card gap" }), caption]),
      onclick,
      {
        id: from,
        class: `pile${target ? " target" : ""}${hintedNow().some(aims) ? " hinted" : ""}`,

        "aria-busy": state.pending.some(aims),
      },
    );
  };
  const { top } = view.discard;
  return h(
    "div",
    { class: "piles", key: "piles" },
    pile("stock", `${t.stock}, ${t.cards(view.stock)}`, view.stock > 0 && cardElement(null), () => draw("stock")),
    pile("discard", `${t.discardPile}, ${top ? t.card(top) : t.empty}`, !!top && cardElement(top), tapDiscardPile),
  );
}

/** What happened since one's last turn; for a watcher, in the last circuit. @param {View} view */
function log(view) {
  const since = state.events
    .map(
      (event) => event.type === "dealt" || (event.type === "discarded" && event.seat === view.you && !event.stand_in),
    )
    .lastIndexOf(true);
  const events = state.events.slice(state.events[since]?.type === "dealt" ? since : since + 1);
  const others = events.filter(
    (event) => !("seat" in event && event.seat === view.you) || event.stand_in || "name" in event,
  );
  const talk = others.filter(({ type }) => type === "chat" || type === "reaction").slice(0, -1);
  const lines = narrate(
    others.filter((event) => !talk.includes(event)),
    view,
  )
    .slice(-12)
    .map(lineElement);
  return h("section", { class: "log", key: "log", "aria-label": t.log, tabindex: 0 }, h("ol", {}, lines));
}

export const watcherRow = () =>
  h(
    "div",
    { class: "watcher row", key: "watcher" },
    h("p", { role: "status" }, state.ask ? t.asked : t.youWatch),
    !state.ask && button(t.askSeat, askForSeat, { class: "primary" }),
  );

/** @param {View} view */
export function tableParts(view) {
  const chips = players(view).map((seat, at) => seatChip(view, seat, at));
  const fromMe = [...chips.splice(view.you ?? 0), ...chips];
  return [
    h("section", { class: "seats", key: "seats", "aria-label": t.players, "data-seats": fromMe.length }, fromMe),
    meldsArea(view),
    h("div", { class: "centre", key: "centre" }, piles(view), log(view)),
    promptLine(view),
    ...(view.you === null ? [watcherRow()] : [handArea(view), actionRow(view)]),
  ];
}
