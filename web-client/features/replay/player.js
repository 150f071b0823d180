// The replay's screen: choice of round, slider, buttons that step and play, and the coach's marks.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { explain } from "../../i18n/words.js";
import { update } from "../../state/state.js";
import { button, iconButton } from "../../ui/controls.js";
import { sheet, showDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { CARDS, setLook } from "../../ui/look.js";
import { advice, caption } from "./captions.js";
import words from "./en.js";
import { FileNotice, TurnNotice } from "./notices.js";
import { playersAt, positions } from "./record.js";
import { meldPlaces, scene, travel } from "./scene.js";

/** @import {Flaw} from "./audit.js" */
/** @import {Mark} from "./captions.js" */
/** @import {GameReplay} from "./game.js" */
/** @import {MatchRecord} from "./record.js" */
/** @import {Close} from "../../ui/dialog.js" */

const PACE_MS = 1100;
/**
 * @typedef {object} Replay
 * @property {MatchRecord} record
 * @property {GameReplay} game
 * @property {number} [round] to begin with; by default the last
 * @property {number} [me] the viewer's id in the room
 * @property {(round: number) => Promise<Mark[]>} [review]
 * @property {{flaw: Flaw | null}} [file] for a record that does not come from the room
 */

/** The coach's marks on a round, or why there are none to show. @param {Replay} replay @param {number} round */
function useReview({ record, me, review }, round) {
  const [reviews, setReviews] = useState(/** @type {Record<number, Mark[] | string>} */ ({}));
  useLayoutEffect(() => {
    const tookPart = record.sitters?.some((each) => each.round === round && each.person === me);
    if (!review || !tookPart || Array.isArray(reviews[round])) return;
    const note = (/** @type {Mark[] | string} */ found) => setReviews((all) => ({ ...all, [round]: found }));
    note(words.thinking);
    review(round).then(note, (refusal) => note(`${words.noCoach} ${explain(refusal)}`));
  }, [round]);
  return reviews[round];
}

/** `at` counts the steps made, `from` those before. One step can have two marks, so `mark` is the one on show.
 * @typedef {{at: number, from?: number, playing?: boolean, mark?: Mark, places?: DOMRect[][]}} Cursor */

/** @param {{replay: Replay, close: Close}} props */
function Replaying({ replay, close }) {
  const { record, game, me, file } = replay;
  const { rounds } = record;
  const [round, setRound] = useState(rounds.find((each) => each.round === replay.round) ?? rounds[rounds.length - 1]);
  const [cursor, setCursor] = useState(/** @type {Cursor} */ ({ at: 0 }));
  const all = useMemo(() => positions(round), [round]);
  const found = useReview(replay, round.round);
  const marks = Array.isArray(found) ? found : [];
  const { at, playing, mark } = cursor;
  const last = round.steps.length;

  /** @param {number} to @param {Partial<Cursor>} [how] */
  function go(to, how) {
    const step = Math.min(Math.max(to, 0), last);
    const mark = how?.mark ?? marks.find((each) => each.step === step);
    const places = meldPlaces(document.body);
    setCursor({ at: step, from: at, mark, places, playing: how?.playing && !mark && step < last });
  }

  /** @param {{currentTarget: HTMLSelectElement}} event */
  function changeRound({ currentTarget }) {
    setRound(rounds[currentTarget.selectedIndex]);
    setCursor({ at: 0 });
  }

  useLayoutEffect(() => {
    const body = /** @type {HTMLElement} */ (document.querySelector(".replay .dialog-body"));
    if (cursor.from === at - 1) travel(body, all[at - 1], round.steps[at - 1], cursor.places ?? []);
    if (at === last) body.scrollTop = 0;
    else body.querySelector(mark ? "[aria-current=true]" : ".moved")?.scrollIntoView({ block: "nearest" });
  }, [cursor]);

  useLayoutEffect(() => {
    const dialog = /** @type {HTMLElement} */ (document.querySelector("dialog.replay"));
    dialog.style.setProperty("--seats", `${round.seats.length}`);
    dialog.onkeydown = ({ key, altKey, metaKey, target }) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (by && !altKey && !metaKey && !(/** @type {Element} */ (target).matches("input, select"))) go(at + by);
    };
    const timer = playing ? setTimeout(() => go(at + 1, { playing }), PACE_MS) : 0;
    return () => clearTimeout(timer);
  });

  function controls() {
    const togglePlay = () => (playing ? go(at) : go(at === last ? 0 : at + 1, { playing: true }));
    const next = (mark ? marks[marks.indexOf(mark) + 1] : marks.find((each) => each.step > at)) ?? marks[0];
    const coach = {
      class: "replay-coach",
      "aria-label": words.nextMark(marks.length),
      title: words.nextMark(marks.length),
    };
    const [sign, label] = playing
      ? /** @type {const} */ (["pause", words.pause])
      : /** @type {const} */ (["play", words.play]);
    return [
      h("small", {}, `${at}/${last}`),
      iconButton("left", words.back, () => go(at - 1), { class: "round", "aria-disabled": at === 0 }),
      iconButton(sign, label, togglePlay, { class: "round primary", key: "play" }),
      iconButton("right", words.forward, () => go(at + 1), { class: "round", "aria-disabled": at === last }),
      next && button([icon("hint"), marks.length], () => go(next.step, { mark: next }), coach),
    ];
  }

  // At a mark the table shows the choice that was open, not the move before it.
  const step = mark ? undefined : round.steps[at - 1];
  const players = playersAt(record, round, step ? at - 1 : at);
  const you = file ? -1 : players.findIndex(({ person }) => person === me);
  const body = scene({
    ...{ game, round, players, step, you },
    position: all[at],
    before: all[step ? at - 1 : at],
    acting: mark ? you : (step?.seat ?? -1),
    better: mark?.better ?? [],
    over: at === last,
  });

  const coachSays = at === 0 && h("small", {}, Array.isArray(found) ? words.found(found.length) : found);
  const said = mark ? advice(mark, round, game) : h("p", {}, caption(record, game, round, at), coachSays);
  const slider = h("input", {
    ...{ type: "range", max: last, value: `${at}`, "--done": at / last },
    "aria-label": words.position,
    "aria-valuetext": words.step(at, last),
    oninput: (/** @type {{currentTarget: HTMLInputElement}} */ event) => go(event.currentTarget.valueAsNumber),
  });
  const flags = marks.map((each) => h("span", { "--at": each.step / last }));
  const actions = [
    h("div", { class: "replay-said", role: "status", tabindex: 0 }, said),
    h("div", { class: "replay-track" }, slider, h("div", { class: "replay-flags" }, flags)),
    h("div", { class: "replay-buttons" }, controls()),
  ];
  const options = rounds.map((each) => h("option", { selected: each === round }, words.round(each.round)));
  const beside = h("select", { "aria-label": words.whichRound, onchange: changeRound }, options);
  return sheet({
    title: words.title,
    close,
    beside,
    above: file ? h(FileNotice, { record, flaw: file.flaw }) : h(TurnNotice),
    body,
    actions,
  });
}

/** @param {Replay} replay */
export async function showReplay(replay) {
  setLook("replay", replay.game.look?.(replay.record.rules) ?? CARDS);
  await showDialog(words.title, "replay", (close) => h(Replaying, { replay, close })).closed;
  setLook("replay");
  update();
}
