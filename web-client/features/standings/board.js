// The dialog with the standings, of a table or of one's own play against bots.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { explain, t } from "../../i18n/words.js";
import { Refusal, request } from "../../net/socket.js";
import { useUpdates } from "../../state/live-dialog.js";
import { current, state } from "../../state/state.js";
import { presetName } from "../../table/games.js";
import { button, picker } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { chart } from "./chart.js";
import { periodName } from "./dates.js";
import words from "./en.js";
import { ownStandings } from "./own-results.js";
import { pastMatch } from "./past-matches.js";
import { lastRecount } from "./recount.js";
import { latestWins, shelf } from "./shelf.js";
import { featsOf, headToHead, totals } from "./totals.js";
import { downloadWorkbook } from "./workbook.js";

/** @import {PastMatch, Query, Standings} from "./types.js" */

/** @typedef {{game: string, period: string}} Filter */
/** @typedef {{matches: (PastMatch & {number?: number})[], more: boolean}} Past */

/** The newest matches, and the older ones that are on show, if they join up. @param {Past} newest @param {Past} shown */
function withOlder(newest, shown) {
  const at = shown.matches.findIndex(({ match, number }) => !number && match === newest.matches.at(-1)?.match);
  return at < 0 ? newest : { matches: [...newest.matches, ...shown.matches.slice(at + 1)], more: shown.more };
}

/**
 * @param {{title: string, heading: string, note: string, me: number, fetch: (query: Query) => Promise<Standings>}} props
 */
function Board({ title, heading, note, me, fetch }) {
  /** What was last asked for, and what has come. The figures on screen are always those of `shown.query`. */
  const wanted = useRef({ game: "", period: "" });
  const [shown, setShown] = useState(/** @type {{query: Filter, standings: Standings} | null} */ (null));
  const [past, setPast] = useState(/** @type {Past} */ ({ matches: [], more: false }));
  const [chosen, choose] = useState(me);
  const [trouble, setTrouble] = useState("");

  // A match may end or be struck, or two entries be joined, while it is open.
  useUpdates();
  const lastRound = state.events.findLast(({ type }) => type === "round_over");
  useLayoutEffect(() => void load(), [lastRound?.n, lastRecount()]);

  /** @template T @param {() => Promise<T>} question */
  async function ask(question) {
    setTrouble("");
    try {
      return await question();
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      setTrouble(explain(refusal));
    }
  }

  /** @param {Partial<Filter>} [changes] */
  async function load(changes) {
    const query = { ...wanted.current, ...changes };
    wanted.current = query;
    const standings = await ask(() => fetch(query));
    if (!standings || query !== wanted.current) return;
    setShown({ query, standings });
    if (!changes) setPast((now) => withOlder(standings, now));
    // The filters are at the end, and what they change is at the top.
    else document.querySelector(".standings .dialog-body")?.scrollTo(0, 0);
  }

  /** @param {PastMatch} match */
  async function strike({ match, struck }) {
    if (!(await ask(() => request("strike", { match, struck: !struck })))) return;
    setPast((now) => ({
      ...now,
      matches: now.matches.map((each) => (each.match === match ? { ...each, struck: !struck } : each)),
    }));
  }

  async function loadOlder() {
    const last = past.matches[past.matches.length - 1];
    const older = await ask(() => fetch({ before: last.number ?? last.match }));
    if (older) setPast((now) => (now === past ? { ...older, matches: [...past.matches, ...older.matches] } : now));
  }

  /** @param {Filter} query @param {Standings} standings */
  function parts({ game, period }, standings) {
    const { people, games, periods } = standings;
    if (!games.length) return [h("p", {}, words.nothingYet)];
    const mayStrike = !!me && state.view?.host_person === me;
    const averaged = !!game || games.length === 1;
    const gameNames = {
      "": words.allGames,
      ...Object.fromEntries(games.map((preset) => [preset, presetName({ preset })])),
    };
    const latestFirst = [...periods].reverse().sort((one, other) => one.length - other.length);
    // A key that is a number, as a year is, would come first in an object.
    const periodNames = Object.fromEntries(["", ...latestFirst].map((each) => [` ${each}`, periodName(each)]));
    const narrowed = [game && presetName({ preset: game }), period && periodName(period)].filter(Boolean).join(" · ");
    const save = () => downloadWorkbook(people, { heading, averaged, name: [title, game, period] });
    return [
      narrowed && h("p", { class: "tag", key: "narrowed" }, narrowed),
      me > 0 && people.length > 0 && shelf(people),
      me > 0 && !narrowed && latestWins(past.matches, people),
      people.length
        ? totals(people, heading, averaged, featsOf(game ? [game] : games))
        : h("p", {}, narrowed ? words.nothingThen : words.nothingCounts),
      chart(standings),
      headToHead(people, chosen, choose),
      h(
        "section",
        { class: "stack", key: "past" },
        h("h3", {}, words.pastMatches),
        h(
          "div",
          {},
          past.matches.map((match) => pastMatch(match, mayStrike && (() => strike(match)))),
        ),
        past.more && button(words.olderMatches, loadOlder),
      ),
      h(
        "div",
        { class: "row filters", key: "filters" },
        games.length > 1 && picker(t.game, gameNames, game, (game) => load({ game })),
        picker(words.period, periodNames, ` ${period}`, (key) => load({ period: key.trim() })),
      ),
      people.length > 0 && button(words.download, save, { key: "download" }),
      h("p", { class: "muted small", key: "note" }, note),
    ];
  }

  if (!shown && !trouble) return h("p", { role: "status" }, words.loading);
  return [trouble && h("p", { class: "error", role: "alert" }, trouble), shown && parts(shown.query, shown.standings)];
}

/** @param {Parameters<typeof Board>[0]} board */
const openBoard = (board) => openDialog({ title: board.title, body: h(Board, board) }, "paper standings");

export function openTableStandings() {
  const { title, me } = current();
  const board = { title: title ? `${words.standings}: ${title}` : words.standings, heading: words.name, me };
  openBoard({ ...board, note: words.whatCounts, fetch: (query) => request("standings", query) });
}

export function openOwnStandings() {
  const board = { title: words.ownResults, heading: words.against, note: words.keptHere, me: 0 };
  openBoard({ ...board, fetch: async (query) => ownStandings(query) });
}
