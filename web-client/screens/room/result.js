// The end of a round or a match, and the way on from there.

import { fairMark } from "../../features/fair/mark.js";
import { language, t } from "../../i18n/words.js";
import { allSwitches } from "../../net/config.js";
import { witnessed } from "../../net/session.js";
import { attempt, inCharge, players, secondsLeft, state } from "../../store/state.js";
import { meldElement } from "../../ui/cards.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h, later, svg } from "../../ui/dom.js";
/** @import {Result, Rules, View} from "../../net/wire.js" */
import { lazily } from "../../ui/lazy.js";
import { gamePicker } from "../start/games.js";
import { getIn } from "../start/start.js";
import { lineElement, nameOf, narrate } from "./narration.js";
import { endingNote, headline, scoreTable } from "./scores.js";
import { watcherRow } from "./watcher.js";

const TROPHY =
  "M14 4h36v5h11c0 14-5 22-15 24-3 5-7 7-10 8v9h8l3 10H17l3-10h8v-9c-3-1-7-3-10-8C8 31 3 23 3 9h11zM9 14c1 6 3 10 7 12l-2-12zm41 0-2 12c4-2 6-6 7-12z";

/** @param {string[]} names */
const listed = (names) => new Intl.ListFormat(language).format(names);

/** The game chosen for a rematch, and the match that it would follow. @type {{match: number, rules: Rules} | undefined} */
let next;

/** @param {View} view @param {Result} result */
function verdict(view, result) {
  const { champion } = view;
  const title = (/** @type {string} */ text) => h("h2", { tabindex: -1, "data-headline": true }, text);
  if (champion === null)
    return h("div", { class: "verdict" }, title(headline(view, result)), h("p", {}, endingNote(view, result)));
  return h(
    "div",
    { class: "verdict champion" },
    svg("svg", { viewBox: "0 0 64 64", "aria-hidden": "true" }, svg("path", { d: TROPHY, "fill-rule": "evenodd" })),
    title(champion === view.you ? t.youWinMatch : t.winsMatch(nameOf(view, champion))),
    h("p", {}, t.lastRound, endingNote(view, result)),
  );
}

/** @param {View} view */
function nextRound(view) {
  const awaited = players(view).flatMap((seat, at) =>
    !seat.bot && seat.connected && !seat.ready && at !== view.you ? [seat.name] : [],
  );
  const ready = view.you !== null && players(view)[view.you].ready;
  return [
    h("p", { role: "status" }, (ready || view.you === null) && awaited.length > 0 && t.waitingFor(listed(awaited))),
    view.countdown?.kind === "deal" && h("p", { class: "muted small", key: "timer" }, t.dealIn(secondsLeft(view))),
    view.you !== null &&
      button(ready ? t.youAreReady : t.nextRound, () => ready || getIn(() => witnessed("ready")), {
        class: "primary large",
        "aria-disabled": ready,
      }),
  ];
}

/** @param {View} view */
function rematch(view) {
  const rules = () => (next?.match === view.match ? next.rules : view.rules);
  const keen = players(view).flatMap((seat) => (!seat.bot && seat.ready ? [seat.name] : []));
  const again = () => getIn(() => witnessed("rematch", inCharge(view) ? { rules: rules() } : {}));
  const asked = !inCharge(view) && players(view)[view.you ?? 0].ready;
  return [
    h(
      "p",
      { role: "status" },
      asked ? t.waitForStart(nameOf(view, view.host ?? -1)) : keen.length > 0 && t.wantRematch(listed(keen)),
    ),
    inCharge(view) &&
      gamePicker(rules(), (chosen) => {
        next = { match: view.match, rules: chosen };
      }),
    view.you !== null && button(t.rematch, again, { class: "primary large", "aria-disabled": asked }),
  ];
}

/** @param {View} view */
function afterthoughts(view) {
  const replay = () => lazily(import("../../features/replay/replay.js"));
  const melds = view.melds.map(meldElement);
  const quiet = { class: "quiet" };
  return h(
    "div",
    { class: "row links" },
    melds.length > 0 &&
      button(t.melds, () => openDialog({ title: t.melds, body: h("div", { class: "row" }, melds) }), quiet),
    button(t.replay, () => attempt(async () => (await replay()).openReplay({ round: view.round })), quiet),
    button(t.downloadRecord, () => attempt(async () => (await replay()).downloadRecord()), quiet),
    view.champion !== null &&
      inCharge(view) &&
      button(t.toLobby, () => getIn(() => witnessed("rematch", { lobby: true })), quiet),
  );
}

/** @param {View} view */
export function resultParts(view) {
  const result = /** @type {Result} */ (view.result);
  const { match_points, match_rounds } = allSwitches(view.rules);
  const scores = players(view).map((seat) => seat.score);
  const goesOn = view.status === "round_over";
  const sheet = h(
    "section",
    { class: "panel paper stack" },
    scoreTable(view, result, scores, !goesOn),
    h(
      "ol",
      { class: "moves small" },
      narrate(state.events.slice(-60), view)
        .filter((line) => line.deeds)
        .slice(-1)
        .map(lineElement),
    ),
    later(`${view.match}/${view.round}`, async () => fairMark(view)),
  );
  return [
    h(
      "div",
      { class: "outcome stack", key: "outcome" },
      verdict(view, result),
      afterthoughts(view),
      sheet,
      goesOn && h("p", { class: "limit muted small" }, t.matchEnds(Number(match_points), Number(match_rounds))),
    ),
    h(
      "div",
      { class: "footing row", key: "onward", "aria-busy": state.busy },
      goesOn ? nextRound(view) : rematch(view),
      view.you === null && watcherRow(view),
    ),
  ];
}
