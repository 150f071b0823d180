// The dialog with the standings, of a table or of one's own play against bots.

import { explain, t, wordsOf } from "../../i18n/words.js";
/** @import {PastMatch, Query, Standings} from "./types.js" */
import { Refusal, request } from "../../net/socket.js";
import { presetName } from "../../screens/start/games.js";
import { current, observers, state } from "../../store/state.js";
import { button, picker } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
/** @import {Leaf} from "../../ui/dom.js" */
import { h, patch } from "../../ui/dom.js";
import { chart } from "./chart.js";
import { downloadCsv } from "./csv.js";
import { periodName } from "./dates.js";
import { ownStandings } from "./own-results.js";
import { pastMatch } from "./past-matches.js";
import { featsOf, headToHead, totals } from "./totals.js";

/** @type {typeof import("./en.js").default} */
const words = wordsOf("features/standings");

/**
 * @param {{title: string, heading: string, note: string, me: number}} board
 * @param {(query: Query) => Promise<Standings>} fetch
 */
function openBoard({ title, heading, note, me }, fetch) {
  const dialog = openDialog({ title, body: h("p", { role: "status" }, words.loading) });
  dialog.element.classList.add("standings");
  /** What was last asked for, and what has come. The figures on screen are always those of `shown.query`. */
  let wanted = { game: "", period: "" };
  /** @type {{query: typeof wanted, standings: Standings} | undefined} */
  let shown;
  /** @type {{matches: (PastMatch & {number?: number})[], more: boolean}} */
  let past = { matches: [], more: false };
  let chosen = me;
  let trouble = "";

  /** @param {() => Promise<void>} work */
  async function drawAfter(work) {
    trouble = "";
    try {
      await work();
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      trouble = explain(refusal);
    }
    draw();
  }

  /** @param {Partial<typeof wanted>} [changes] */
  function load(changes) {
    const query = { ...wanted, ...changes };
    wanted = query;
    return drawAfter(async () => {
      const standings = await fetch(query);
      if (query !== wanted) return;
      shown = { query, standings };
      if (!changes) past = standings;
    });
  }

  const loadOlder = () =>
    drawAfter(async () => {
      const before = past;
      const last = past.matches[past.matches.length - 1];
      const { matches, more } = await fetch({ before: last.number ?? last.match });
      if (past === before) past = { matches: [...past.matches, ...matches], more };
    });

  /** @param {typeof wanted} query @param {Standings} standings @returns {Leaf[]} */
  function parts({ game, period }, standings) {
    const { people, games, periods } = standings;
    if (!games.length) return [h("p", {}, words.nothingYet)];
    const averaged = !!game || games.length === 1;
    const gameNames = {
      "": words.allGames,
      ...Object.fromEntries(games.map((preset) => [preset, presetName({ preset })])),
    };
    const latestFirst = [...periods].reverse().sort((one, other) => one.length - other.length);
    // A key that is a number, as a year is, would come first in an object.
    const periodNames = Object.fromEntries(["", ...latestFirst].map((each) => [` ${each}`, periodName(each)]));
    const save = () => downloadCsv(people, { heading, averaged, name: [title, game, period] });
    return [
      h(
        "div",
        { class: "row", key: "filters" },
        games.length > 1 && picker(t.game, gameNames, game, (game) => load({ game })),
        picker(words.period, periodNames, ` ${period}`, (key) => load({ period: key.trim() })),
      ),
      people.length ? totals(people, heading, averaged, featsOf(game ? [game] : games)) : h("p", {}, words.nothingThen),
      chart(standings),
      headToHead(people, chosen, (person) => {
        chosen = person;
        draw();
      }),
      people.length > 0 && button(words.downloadCsv, save, { key: "csv" }),
      h(
        "section",
        { class: "stack", key: "past" },
        h("h3", {}, words.pastMatches),
        h("div", {}, past.matches.map(pastMatch)),
        past.more && button(words.olderMatches, loadOlder),
      ),
      h("p", { class: "muted small", key: "note" }, note),
    ];
  }

  function draw() {
    const alert = trouble && h("p", { class: "error", role: "alert", key: "trouble" }, trouble);
    patch(dialog.body, alert, shown && parts(shown.query, shown.standings));
  }

  load();
  return { closed: dialog.closed, load };
}

export function openTableStandings() {
  const { title, me } = current();
  const board = { title: title ? `${words.standings}: ${title}` : words.standings, heading: words.name, me };
  const { closed, load } = openBoard({ ...board, note: words.whatCounts }, (query) => request("standings", query));
  // A match may end, or two entries be joined, while it is open.
  const latest = () =>
    state.events.findLast(
      (event) => event.type === "round_over" || (event.type === "notice" && event.what === "merged"),
    )?.n;
  let known = latest();
  const follow = () => {
    if (latest() !== known) load();
    known = latest();
  };
  observers.add(follow);
  closed.then(() => observers.delete(follow));
}

export function openOwnStandings() {
  const board = { title: words.ownResults, heading: words.against, note: words.keptHere, me: 0 };
  openBoard(board, async (query) => ownStandings(query));
}
