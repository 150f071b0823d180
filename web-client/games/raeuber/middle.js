// The middle of the table, with all melds as the draft has them. It keeps the draft in step with the view and the server.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../i18n/words.js";
import { state } from "../../state/state.js";
import { mention, moreSign } from "../../table/index.js";
import { button } from "../../ui/controls.js";
import { classes, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { hasDrawn } from "../parts/legal.js";
import { chosen, draftOf, followView, isDrafting, keepJudged, meldsOf, namesOf, question, verdictOf } from "./draft.js";
import { ontouchmove } from "./dragging.js";
import { keepLayout, keptLayout } from "./kept-layouts.js";
import { onkeydown } from "./keys.js";
import { laidOut, pitchOf } from "./layout.js";
import { words } from "./look.js";
import { lyingAt, meldGroup } from "./meld.js";
import { putApart, tail } from "./pushing.js";
import { slide } from "./travel.js";
import { nextStep, takeUpHint } from "./walk.js";

/** @import {View} from "../../net/wire.js" */
/** @import {Layout, Room} from "./layout.js" */
/** @import {Marks} from "./meld.js" */

/** As in middle.css. */
const PADDING = 6;
const SMALL = 40;
/** In milliseconds: one's own moves are quick, and the others' slow enough to follow. */
const [OWN_PACE, OTHERS_PACE] = [180, 900];
const READING_TIME = 2000;

/** The melds that have changed since one's last turn ended. @param {View} view */
function recentIn({ you, turn, turns, seats, melds, public: told }) {
  const since = turns - (you === null ? seats.length - 1 : (turn - you - 1 + seats.length) % seats.length);
  const changedIn = /** @type {{changed_in: (number | null)[]}} */ (told).changed_in;
  return melds.flatMap((_, at) => ((changedIn[at] ?? -Infinity) >= since ? at : []));
}

/** An effect may not redraw the page while that is being drawn. @param {() => unknown} work @param {unknown[]} causes */
const useAfterDrawing = (work, causes) => useLayoutEffect(() => queueMicrotask(() => state.view && work()), causes);

/** @param {View} view */
function useDraft(view) {
  const lostAt = useRef(0);
  useAfterDrawing(() => {
    if (followView() && !state.pending) lostAt.current = Date.now();
    // One's turn may begin with the very next view, which clears the prompt.
    if (Date.now() - lostAt.current < READING_TIME && !state.note) mention(words().overtaken);
  }, [view]);
  useAfterDrawing(takeUpHint, [state.hint]);
  useAfterDrawing(() => question() && !state.trouble && keepJudged(), [question(view), state.trouble]);
}

/** @param {{current: HTMLElement | null}} area */
function useRoom(area) {
  const [room, setRoom] = useState(/** @type {Room | null} */ (null));
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (area.current);
    const measure = () =>
      setRoom({ width: element.clientWidth - 2 * PADDING, height: element.clientHeight - 2 * PADDING });
    const resizes = new ResizeObserver(measure);
    measure();
    resizes.observe(element);
    return () => resizes.disconnect();
  }, []);
  return room;
}

/** Scrolls to the first of these, unless one is in sight. @param {HTMLElement} area @param {string} selector */
function reveal(area, selector) {
  const [{ top, bottom }, found] = [area.getBoundingClientRect(), [...area.querySelectorAll(selector)]];
  const boxes = found.map((each) => each.getBoundingClientRect());
  if (!boxes.some((box) => box.top >= top && box.bottom <= bottom)) found[0]?.scrollIntoView({ block: "nearest" });
}

/** @param {{view: View}} props */
export function Middle({ view }) {
  const area = useRef(/** @type {HTMLElement | null} */ (null));
  const last = useRef(/** @type {Layout | undefined} */ (undefined));
  // In this order, a draft from before a reload is back by the time that the melds are first laid out.
  useDraft(view);
  const room = useRoom(area);

  const playing = view.you !== null && view.status === "playing";
  const [melds, names, { picked, stages }, step] = [meldsOf(view), namesOf(view), draftOf(view), nextStep()];
  const table = melds.map(({ cards }) => cards.map((id) => names[id]));
  const working = isDrafting(view) || picked.length > 0 || !!step;
  const before = (/** @type {Room} */ { width }) =>
    last.current?.width === width ? last.current : keptLayout(view, width);
  const layout = useMemo(() => room && laidOut(table, room, before(room), working), [table.join("/"), room]);
  const moved = stages.at(-1)?.asked.moves.at(-1)?.cards[0];
  const hadFocus = area.current?.contains(document.activeElement);

  useLayoutEffect(() => {
    if (!layout || !area.current) return;
    if (last.current) slide(area.current, last.current, layout, working || state.pending ? OWN_PACE : OTHERS_PACE);
    last.current = layout;
    keepLayout(view, layout);
    const card = /** @type {HTMLElement | null} */ (area.current.querySelector(`[data-id="${moved}"]`));
    if (hadFocus) queueMicrotask(() => card?.focus({ preventScroll: true }));
    card?.parentElement?.scrollIntoView({ block: "nearest" });
    if (!working) reveal(area.current, ".recent");
  }, [table.join("/"), layout?.cell, layout?.width]);

  /** @type {Marks} */
  const marks = {
    playing,
    small: !!layout && layout.cell < SMALL,
    firstOwn: view.melds.flatMap(({ cards }) => cards).length,
    tabStop: picked[0] ?? melds.flatMap(({ cards }) => cards)[0],
    picked,
    following: tail().slice(1),
    hinted: step?.cards ?? [],
    onto: step?.onto ?? [],
    fits: view.needed && !working ? [] : (verdictOf()?.fits ?? []),
    recent: recentIn(view),
  };
  // A card that is picked on the table is not scrolled away from under the finger.
  useLayoutEffect(() => {
    if (area.current && !picked.length && !state.dragging) reveal(area.current, step ? ".hinted" : ".target");
  }, [`${marks.fits}`, step?.number]);

  /** @param {Layout} layout */
  function cloth({ spots, free, rows, cell }) {
    const places = [...melds.keys()].filter((at) => melds[at].cards.length);
    places.sort((a, b) => spots[a].row - spots[b].row || spots[a].x - spots[b].x);
    const inviting = chosen().length > 0 || (!!step && !step.onto.length);
    const newMeld = button(icon("plus"), () => putApart(), {
      class: classes("new-meld", { hinted: step && !step.onto.length }),
      "aria-label": words().newMeld,
      "data-meld": -1,
      tabindex: -1,
      ...lyingAt(free),
    });
    return h(
      "div",
      {
        class: "cloth",
        "--card": `${cell}px`,
        "--pitch": `${pitchOf(cell)}px`,
        "--rows": Math.max(rows, inviting ? free.row + 1 : 0),
      },
      places.map((at) => meldGroup(melds[at], at, spots[at], marks)),
      inviting && newMeld,
    );
  }

  const scrolls = !!room && !!layout && Math.max(layout.rows, layout.free.row + 1) * pitchOf(layout.cell) > room.height;
  const bare = !view.melds.length && !working && !chosen().length;
  const props = {
    id: "melds",
    ref: area,
    class: classes("melds middle zone", {
      scrolls,
      "at-work": working && hasDrawn(view),
      full: view.melds.length > 12,
    }),
    "aria-label": t.melds,
    tabindex: playing && view.melds.length ? null : 0,
    onkeydown,
    ontouchmove,
    // On Android a long hold would open a menu, and end the drag.
    oncontextmenu: (/** @type {Event} */ event) => playing && event.preventDefault(),
  };
  const nothing = h("p", { class: "bare" }, h("b", {}, words().noMelds), words().meldsAre);
  return h("section", props, bare ? nothing : layout && cloth(layout), moreSign());
}
