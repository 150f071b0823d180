// The replay's screen: choice of round, slider, buttons that step and play, and the coach's marks.

import { explain, wordsOf } from "../../i18n/words.js";
/** @import {Flaw} from "./audit.js" */
/** @import {Mark} from "./captions.js" */
/** @import {GameReplay} from "./game.js" */
/** @import {MatchRecord} from "./record.js" */
import { openDialog } from "../../ui/dialog.js";
import { h, patch, set, svg } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { advice, caption } from "./captions.js";
import { fileNotice, turnNotice } from "./notices.js";
import { playersAt, positions } from "./record.js";
import { scene, travel } from "./scene.js";

/** @type {typeof import("./en.js").default} */
const words = wordsOf("features/replay");

const PACE_MS = 1100;
const STROKES = { play: "M8 5l11 7-11 7z", pause: "M8 5v14M16 5v14" };

/**
 * @typedef {object} Replay
 * @property {MatchRecord} record
 * @property {GameReplay} game
 * @property {number} [round] to begin with; by default the last
 * @property {number} [me] the viewer's id in the room
 * @property {(round: number) => Promise<Mark[]>} [review]
 * @property {{flaw: Flaw | null}} [file] for a record that does not come from the room
 */

/** @param {Replay} replay */
export function showReplay({ record, game, round: first, me, review, file }) {
  const { rounds } = record;
  let round = rounds.find((each) => each.round === first) ?? rounds[rounds.length - 1];
  let all = positions(round);
  let at = 0;
  let timer = 0;
  /** The mark on show; one step can have two. @type {Mark | undefined} */
  let mark;
  /** By round: the marks, or why there are none to show. @type {Map<number, Mark[] | string>} */
  const reviews = new Map();

  const options = rounds.map((each) => h("option", { selected: each === round }, words.round(each.round)));
  const choice = h("select", { "aria-label": words.whichRound, onchange: changeRound }, options);
  const slider = h("input", { type: "range", "aria-label": words.position, oninput: () => go(slider.valueAsNumber) });
  const flags = h("div", { class: "replay-flags" });
  const said = h("div", { class: "replay-said", role: "status", tabindex: 0 });
  const buttons = h("div", { class: "replay-buttons" });
  const actions = [said, h("div", { class: "replay-track" }, slider, flags), buttons];
  const dialog = openDialog({ title: words.title, actions });
  dialog.element.className = "replay";
  dialog.element.querySelector("h2")?.after(choice);
  dialog.body.before(file ? fileNotice(file.flaw) : turnNotice(dialog));
  dialog.element.addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && !event.altKey && !event.metaKey && event.target !== slider && event.target !== choice) go(at + by);
  });
  dialog.closed.then(() => clearTimeout(timer));

  function marks() {
    const found = reviews.get(round.round);
    return Array.isArray(found) ? found : [];
  }

  async function askCoach() {
    const number = round.round;
    const tookPart = record.sitters?.some((each) => each.round === number && each.person === me);
    if (!review || !tookPart || Array.isArray(reviews.get(number))) return;
    reviews.set(number, words.thinking);
    reviews.set(number, await review(number).catch((refusal) => `${words.noCoach} ${explain(refusal)}`));
    render();
  }

  function changeRound() {
    round = rounds[choice.selectedIndex];
    all = positions(round);
    askCoach();
    go(0);
  }

  /** @param {number} to @param {{playing?: boolean, showing?: Mark}} [how] */
  function go(to, { playing, showing } = {}) {
    const from = at;
    at = Math.min(Math.max(to, 0), round.steps.length);
    clearTimeout(timer);
    mark = showing ?? marks().find((each) => each.step === at);
    const goesOn = playing && !mark && at < round.steps.length;
    timer = goesOn ? setTimeout(() => go(at + 1, { playing }), PACE_MS) : 0;
    render();
    if (at === from + 1) travel(dialog.body, all[from], round.steps[from]);
    if (at === round.steps.length) dialog.body.scrollTop = 0;
    else dialog.body.querySelector(mark ? "[aria-current=true]" : ".moved")?.scrollIntoView({ block: "nearest" });
  }

  function togglePlay() {
    if (timer) go(at);
    else go(at === round.steps.length ? 0 : at + 1, { playing: true });
  }

  function coachSays() {
    const found = reviews.get(round.round);
    return Array.isArray(found) ? words.found(found.length) : found;
  }

  function render() {
    const last = round.steps.length;
    // At a mark the table shows the choice that was open, not the move before it.
    const step = mark ? undefined : round.steps[at - 1];
    const players = playersAt(record, round, step ? at - 1 : at);
    const you = file ? -1 : players.findIndex(({ person }) => person === me);
    const moment = {
      game,
      round,
      players,
      position: all[at],
      before: all[step ? at - 1 : at],
      step,
      acting: mark ? you : (step?.seat ?? -1),
      better: mark?.better ?? [],
      you,
      over: at === last,
    };
    set(dialog.element, { "--seats": round.seats.length });
    patch(dialog.body, scene(moment));
    const text = caption(record, game, round, at);
    patch(said, mark ? advice(mark, round, game) : h("p", {}, text, at === 0 && h("small", {}, coachSays())));
    set(slider, { max: last, "aria-valuetext": words.step(at, last), "--done": at / last }).value = String(at);
    patch(
      flags,
      marks().map((each) => h("span", { "--at": each.step / last })),
    );
    patch(buttons, controls(last));
  }

  /** @param {number} last */
  function controls(last) {
    /** @param {string} label @param {Node} sign @param {() => void} onclick @param {object} props */
    const button = (label, sign, onclick, props) =>
      h("button", { "aria-label": label, title: label, onclick, ...props }, sign);
    const sign = svg(
      "svg",
      { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
      svg("path", { d: STROKES[timer ? "pause" : "play"] }),
    );
    const next = (mark ? marks()[marks().indexOf(mark) + 1] : marks().find((each) => each.step > at)) ?? marks()[0];
    return [
      h("small", {}, `${at}/${last}`),
      button(words.back, icon("left"), () => go(at - 1), { class: "round", "aria-disabled": at === 0 }),
      button(timer ? words.pause : words.play, sign, togglePlay, { class: "round primary" }),
      button(words.forward, icon("right"), () => go(at + 1), { class: "round", "aria-disabled": at === last }),
      next &&
        h(
          "button",
          {
            class: "replay-coach",
            "aria-label": words.nextMark(marks().length),
            title: words.nextMark(marks().length),
            onclick: () => go(next.step, { showing: next }),
          },
          icon("hint"),
          marks().length,
        ),
    ];
  }

  askCoach();
  render();
}
