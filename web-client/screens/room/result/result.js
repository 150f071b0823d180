// The end of a round or a match, and the one way on from there.

import { fairMark } from "../../../features/fair/mark.js";
import { witnessed } from "../../../features/fair/witness.js";
import { InstallOffer } from "../../../features/install/offer.js";
import { downloadRecord, openReplay } from "../../../features/replay/entry.js";
import { standingsChange } from "../../../features/standings/entry.js";
import { listed, t } from "../../../i18n/words.js";
import { getIn } from "../../../state/entrances.js";
import { entriesOf, openLiveDialog } from "../../../state/live-dialog.js";
import { saveSeat } from "../../../state/saved.js";
import { inCharge, players, secondsLeft, state } from "../../../state/state.js";
import { overheard } from "../../../table/bubbles.js";
import { gameOf } from "../../../table/games.js";
import { lineElement, narrate } from "../../../table/narration.js";
import { outcomeOf } from "../../../table/outcome.js";
import { meldElement } from "../../../ui/cards.js";
import { button, iconButton } from "../../../ui/controls.js";
import { h, later } from "../../../ui/dom.js";
import { avatar } from "../../../ui/faces.js";
import { icon } from "../../../ui/icons.js";
import roomWords from "../en.js";
import { watcherRow, whoStarts } from "../watcher.js";
import { podium, ranking } from "./champion.js";
import words from "./en.js";
import { limitsOf, matchEnds, scoreTable } from "./scores.js";

/** @import {View} from "../../../net/wire.js" */
/** @import {Outcome} from "../../../table/outcome.js" */
/** @import {Child} from "../../../ui/dom.js" */

/** @param {string} text */
const title = (text) => h("h2", { tabindex: -1, "data-headline": true }, text);

/** @param {View} view @param {Outcome} outcome */
function roundVerdict(view, outcome) {
  const { headline, note } = gameOf(view).result;
  const winner = outcome.players[outcome.result.winner ?? -1];
  const face = winner && avatar(winner);
  return h("div", { class: "verdict" }, face, title(headline(outcome)), h("p", {}, note(outcome)));
}

/** @param {View} view @param {Outcome} outcome @param {number} champion */
const matchVerdict = (view, outcome, champion) =>
  h(
    "div",
    { class: "verdict champion" },
    title(outcome.matchHeadline),
    h("p", {}, words.finalScore(t.points(outcome.scores[champion]), outcome.round)),
    podium(outcome, `${view.match}`),
    ranking(outcome),
  );

/** Under a champion, the round that ended the match is folded away.
 * @param {View} view @param {Outcome} outcome @param {Child} details */
function lastRound(view, outcome, details) {
  const { headline, note } = gameOf(view).result;
  return h(
    "details",
    { class: "last-round" },
    h("summary", { class: "signed" }, words.lastRound(headline(outcome)), icon("down")),
    h("div", { class: "stack" }, h("p", { class: "small muted" }, note(outcome)), details),
  );
}

/** Their names, with "You" for oneself. @param {View} view @param {{person: number, name: string}[]} people */
const listedWithYou = (view, people) =>
  listed(people.map((each) => (each.person === view.me ? { name: t.you } : each)));

/** Why the match goes on. @param {View} view @param {Outcome} outcome */
function whyMore(view, { scores, places, round, players }) {
  const [points, rounds] = limitsOf(view);
  const reached = (points && Math.max(...scores) >= points) || (rounds && round >= rounds);
  if (!reached) return h("p", { class: "limit muted small" }, matchEnds(view));
  return h(
    "p",
    { class: "limit" },
    words.tieAtLimit(
      listedWithYou(
        view,
        players.filter((_, at) => places[at] === 1),
      ),
    ),
  );
}

/** @param {View} view */
function nextRound(view) {
  const awaited = players(view).filter(
    (seat, at) => !seat.bot && seat.connected && !seat.ready && !seat.stand_in && at !== view.you,
  );
  const ready = view.you !== null && players(view)[view.you].ready;
  const go = () => {
    saveSeat(view.room, { seen: view.last_event });
    if (!ready) getIn(() => witnessed("ready"));
  };
  return [
    h("p", { role: "status" }, (ready || view.you === null) && awaited.length > 0 && words.waitingFor(listed(awaited))),
    view.countdown?.kind === "deal" && h("p", { class: "muted", key: "timer" }, words.dealIn(secondsLeft(view))),
    view.you !== null &&
      button(ready ? words.youAreReady : words.nextRound, go, { class: "primary large", "aria-disabled": ready }),
  ];
}

/** @param {View} view */
function rematch(view) {
  const keen = players(view).filter((seat) => !seat.bot && seat.ready);
  const asked = !inCharge(view) && keen.some(({ person }) => person === view.me);
  const away = players(view).filter(
    ({ connected, person }) => !connected && view.players?.some((each) => each.person === person),
  );
  const again = () => asked || getIn(() => witnessed("rematch"));
  return [
    away.length > 0 && h("p", { class: "small", key: "away" }, words.awayKeepSeats(listed(away), away.length)),
    h(
      "p",
      { role: "status" },
      asked ? whoStarts(view) : keen.length > 0 && words.wantRematch(listedWithYou(view, keen)),
    ),
    (view.you !== null || inCharge(view)) &&
      button(words.rematch, again, { class: "primary large", "aria-disabled": asked }),
  ];
}

const openMore = () =>
  openLiveDialog(words.more, (view, close) => {
    const entry = entriesOf(close);
    const toLobby = () => getIn(() => witnessed("rematch", { lobby: true }));
    return (
      !!view.result && [
        view.champion !== null && inCharge(view) && entry(words.toLobby, toLobby),
        entry(roomWords.downloadRecord, downloadRecord),
        view.melds.length > 0 && [
          h("h3", {}, t.melds),
          h(
            "div",
            { class: "row" },
            view.melds.map((meld) => meldElement(meld)),
          ),
        ],
      ]
    );
  });

/** @param {{view: View}} props */
export function Result({ view }) {
  const [outcome, game] = [outcomeOf(view), gameOf(view)];
  const goesOn = view.status === "round_over";
  const round = `${view.match}/${view.round}`;
  const lastTurn = narrate(state.events.slice(-60), view).findLast((line) => line.deeds);
  const showdown = game.felt?.reckoning?.(outcome.result, outcome.players, outcome.you);
  const details = [
    showdown,
    scoreTable(outcome, game.result, { counting: goesOn ? round : undefined, hands: !showdown }),
    lastTurn && h("ol", { class: "moves small" }, lineElement(lastTurn)),
  ];
  const sheet = h(
    "section",
    { class: "panel paper stack", key: "sheet" },
    goesOn ? details : [h(InstallOffer, { view }), standingsChange(view), lastRound(view, outcome, details)],
    h(
      "div",
      { class: "row afterwards" },
      later(round, async () => fairMark(view)),
      button(roomWords.replay, () => openReplay(view.round)),
      iconButton("more", words.more, openMore),
    ),
  );
  const outside = view.you === null && !(inCharge(view) && !goesOn);
  return [
    h(
      "div",
      { class: goesOn ? "outcome stack" : "outcome stack final", key: "outcome" },
      outcome.champion === null ? roundVerdict(view, outcome) : matchVerdict(view, outcome, outcome.champion),
      sheet,
      goesOn && whyMore(view, outcome),
    ),
    h(
      "div",
      { class: "footing row onward", key: "onward", "aria-busy": state.busy },
      goesOn ? nextRound(view) : rematch(view),
      outside && watcherRow(view),
      !state.chatOpen && overheard(view, ["words", "feeling"]),
    ),
  ];
}
