// The replay's screen: choice of round, slider, buttons that step and play, and the coach's marks.

import { explain } from "../../i18n/words.js";
/** @import {Mark, Words} from "./captions.js" */
/** @import {MatchRecord} from "./record.js" */
import { openDialog } from "../../ui/dialog.js";
import { h, patch, set, svg } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { advice, caption } from "./captions.js";
import { positions } from "./record.js";
import { scene, travel } from "./scene.js";

const PACE_MS = 1100;
const STROKES = { play: "M8 5l11 7-11 7z", pause: "M8 5v14M16 5v14" };

/**
 * @param {{record: MatchRecord, round: number, you: number | null,
 *   review: ((round: number) => Promise<Mark[]>) | null, words: Words}} replay
 */
export function showReplay({ record, round: first, you, review, words }) {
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
    if (!review || Array.isArray(reviews.get(number))) return;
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
    if (at === from + 1) travel(dialog.body, round.steps[from]);
    dialog.body.querySelector(mark ? "[aria-current=true]" : ".moved")?.scrollIntoView({ block: "nearest" });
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
    const acting = (mark ? round.steps[at] : step)?.seat ?? null;
    const better = mark?.better ?? [];
    const moment = {
      round,
      position: all[at],
      before: step && all[at - 1],
      step,
      acting,
      better,
      you,
      over: at === last,
    };
    set(dialog.element, { "--seats": round.seats.length });
    patch(dialog.body, scene(moment, words));
    const text = caption(round, at, round === rounds.at(-1) ? record.champion : null, words);
    patch(said, mark ? advice(mark, words) : h("p", {}, text, at === 0 && h("small", {}, coachSays())));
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
