// One's own cards in their groups.

import { t } from "../i18n/words.js";
import { myTurn, state } from "../state/state.js";
import { cardFace } from "../ui/cards.js";
import { button, spokenAs } from "../ui/controls.js";
import { classes, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { namesOf } from "./arranging.js";
import { tablePart } from "./games.js";
import { shownPointer } from "./guided.js";
import words from "./hand.en.js";
import { hintedNow, lotsOf } from "./hints.js";
import { groups } from "./order.js";
import { meant, pick } from "./rack.js";
import { inRows, rowCount, sizeOf } from "./rows.js";
import { toggle } from "./selection.js";
import { asMeld } from "./splits.js";

/** @import {View} from "../net/wire.js" */
/** @import {Held} from "../state/shapes.js" */
/** @import {Run} from "./rows.js" */

/** @typedef {{fresh: Held[], ringed: Held[], hinted: Held[], melded: Held[], owed: Held[]}} Marks */

/** @param {View} view @returns {Marks} */
function marksOf(view) {
  const { hand, selected, rack } = state;
  const hinted = myTurn(view) ? lotsOf(hintedNow()) : [];
  return {
    owed: pick([...new Set([...rack.fresh, ...hand])], tablePart(view).owed?.(view) ?? []),
    fresh: rack.fresh,
    ringed: tablePart(view).ringed?.(view) ?? [],
    hinted: pick([...new Set([...selected, ...meant(rack, hand, hinted)])], hinted.flat()),
    melded: pick(hand, tablePart(view).ownMelds?.(view).flat() ?? []),
  };
}

/** @param {Held} held @param {Marks} marks @param {object} place */
function cardButton(held, marks, place) {
  const has = (/** @type {keyof Marks} */ mark) => marks[mark].includes(held);
  const { onclick, target, away, hinted = has("hinted") } = tablePart().card(held);
  const [drawn, melded, owed] = [has("fresh"), has("melded"), has("owed")];
  const facts = [owed && words.mustBeLaid, drawn && words.justDrawn, melded && words.inMeld, hinted && words.hint];
  const name = [t.card(held.card), ...facts, away];
  const props = {
    class: classes("card", { hinted, target: target || marks.ringed.includes(held), melded, owed, away }),
    key: held.id,
    "data-card": held.card,
    "data-new": drawn,
    "aria-pressed": state.selected.includes(held),
    "aria-busy": state.pending?.cards.includes(held) ?? false,
    ...place,
  };
  const content = [
    spokenAs(name.filter(Boolean).join(", "), cardFace(held.card), held.card),
    (owed || drawn) &&
      h("span", { class: "fresh", key: "fresh", "aria-hidden": true }, owed ? words.owed : words.fresh),
  ];
  return button(content, onclick, props);
}

/** The tab over a group, which says whether it is a meld and selects it. @param {View} view @param {Held[]} cards @param {object} place */
function groupTab(view, cards, place) {
  const meld = asMeld(cards);
  const verdict = meld ? (tablePart(view).countsMelds(view) ? t.points(meld.points) : words.meld) : "";
  return button(meld ? [icon("check"), verdict] : icon("more"), () => toggle(cards), {
    class: meld ? "group made" : "group",
    key: `group ${groups().findIndex((group) => group.includes(cards[0]))}`,
    "data-first": cards[0].id,
    "aria-label": words.groupOf(verdict, namesOf(cards)),
    "aria-pressed": cards.every((held) => state.selected.includes(held)),
    "--cards": cards.length,
    ...place,
  });
}

/** @param {View} view @param {Marks} marks @param {Run[]} runs @param {number} row */
function rowParts(view, marks, runs, row) {
  const gaps = runs.length - 1;
  const steps = sizeOf(runs) - runs.length;
  return runs.flatMap((run, gapsBefore) => {
    const stepsBefore = sizeOf(runs.slice(0, gapsBefore)) - gapsBefore;
    /** @param {number} at */
    const place = (at) => ({
      "--row": row,
      "--steps": steps,
      "--gaps": gaps,
      "--steps-before": stepsBefore + at,
      "--gaps-before": gapsBefore,
    });
    const cards = run.cards.map((held, at) => cardButton(held, marks, place(at)));
    return run.grouped ? [groupTab(view, run.cards, place(0)), ...cards] : cards;
  });
}

/** @param {View} view */
export function handArea(view) {
  const { hand, places, rack } = state;
  const marks = marksOf(view);
  const [grouped, count] = [groups(), rowCount(places)];
  const rows = inRows(grouped, hand.slice(grouped.flat().length), count);
  const tabbed = rack.groups.length > 0 || rack.mode === "melds";
  return h(
    "section",
    {
      id: "hand",
      class: classes("hand", { tabbed, stacked: count > (tabbed ? 1 : 2), pointed: shownPointer(view)?.at === "hand" }),
      key: "hand",
      "aria-label": words.yourHand(hand.length),
      "--rows": count,
    },
    rows.flatMap((runs, row) => rowParts(view, marks, runs, row + (count - rows.length) / 2)),
  );
}
