// One's own cards, and the buttons under them.

import { t } from "../../i18n/words.js";
import { myTurn, state } from "../../store/state.js";
/** @import {Action, View} from "../../net/wire.js" */
import { cardFace, cardText } from "../../ui/cards.js";
import { button } from "../../ui/controls.js";
import { h, once } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { askHint, finish, layDown, tapCard, undo } from "./moves.js";
import { nextSort, sortHand } from "./order.js";
import { hintedNow, legal, mayDiscardSelection, takers, waysOnto } from "./selection.js";

let places = 0;

/** The held cards that these actions play; of twins, a selected one. @param {Action[]} actions */
function played(actions) {
  const cards = actions.flatMap((action) =>
    "melds" in action ? action.melds.flat() : "card" in action ? action.card : [],
  );
  const selectedFirst = new Set([...state.selected, ...state.hand]);
  return [...selectedFirst].filter(({ card }) => cards.includes(card) && cards.splice(cards.indexOf(card), 1));
}

/** @param {View} view */
export function handArea(view) {
  const [leaving, hinted] = [played(state.pending), played(hintedNow())];
  const [drawn] = state.hand.filter(({ card }) => card === view.drawn).sort((a, b) => b.id - a.id);
  const cards = state.hand.map((held) => {
    const target = state.discarding && legal("discard").some(({ card }) => card === held.card);
    const marks = [held === drawn && t.justDrawn, hinted.includes(held) && t.hint];
    return button(
      once(held.card, { class: "shown" }, () => cardFace(held.card)),
      () => tapCard(held),
      {
        class: `card${hinted.includes(held) ? " hinted" : ""}${target ? " target" : ""}`,
        key: held.id,
        "data-card": held.card,
        "data-new": held === drawn && t.fresh,
        "aria-label": [t.card(held.card), ...marks.filter(Boolean)].join(", "),
        "aria-pressed": state.selected.includes(held),
        "aria-busy": leaving.includes(held),
      },
    );
  });
  // Room is kept for the card yet to be drawn, and through one's turn, so that nothing shifts under the finger.
  places = myTurn(view) && view.phase === "play" ? Math.max(places, cards.length) : cards.length + 1;
  const rows = places > 7 ? 2 : 1;
  const columns = Math.max(Math.min(7, cards.length), Math.ceil(cards.length / 2), 1);
  const size = { "--places": places, "--columns": columns, "--rows": rows };
  return h(
    "section",
    { id: "hand", class: "hand", key: "hand", "aria-label": t.yourHand(cards.length), ...size },
    cards,
  );
}

/** @param {View} view */
export function actionRow(view) {
  const { preview, discarding, selected } = state;
  const playing = myTurn(view) && view.phase === "play";
  const canLay = !!preview && [preview, ...preview.readings].some((reading) => reading.can_lay);
  const ways = canLay ? [] : takers().flatMap(waysOnto);
  const throwing = !discarding && mayDiscardSelection();
  const busy = (/** @type {string} */ type) => state.pending[0]?.type === type;
  /** @param {"sort" | "hint" | "undo"} key @param {string} label @param {() => unknown} onclick @param {object} props */
  const tool = (key, label, onclick, props) =>
    button([icon(key), label], onclick, { class: "tool quiet", key, ...props });
  const count = view.needed > 0 && h("small", {}, ` ${preview?.points ?? 0} / ${view.needed}`);
  const done = throwing
    ? [t.discard, h("small", {}, ` ${cardText(selected[0].card)}`)]
    : discarding
      ? t.notDone
      : t.done;
  return h(
    "div",
    { class: "actions", key: "actions" },
    tool("sort", t.sort, sortHand, { title: t.sortBy[nextSort()] }),
    view.settings.hints && tool("hint", t.hint, askHint, { "aria-disabled": !myTurn(view) }),
    tool("undo", t.undo, undo, { "aria-disabled": !legal("undo").length, "aria-busy": busy("undo") }),
    button(
      ways.length ? (ways.every(([way]) => way.type === "swap") ? t.swap : t.layOff) : [t.layDown, count],
      layDown,
      {
        class: "main primary",
        key: "lay",
        "aria-disabled": !canLay && !ways.length,
        "aria-busy": busy("meld"),
      },
    ),
    button(done, finish, {
      class: throwing && !ways.length ? "main primary" : "main plain",
      key: "done",
      "aria-disabled": !playing,
      "aria-busy": busy("discard") || busy("return_joker"),
    }),
  );
}
