// How a round ended and who played it, whether the table still shows it or an event tells of it.

import { named, t } from "../i18n/words.js";
import { folderOf } from "../net/config.js";
import words from "./log.en.js";

/** @import {Player, Result, Rules, TableEvent, View} from "../net/wire.js" */

/** @typedef {ReturnType<typeof describe>} Outcome */

/**
 * @param {{game: string, rules: Rules, round: number, result: Result, scores: number[], places: number[],
 *   champion: number | null, players: Player[]}} round @param {number} me
 * @param {boolean} numbered whether the headline will follow a label that names the round
 */
function describe({ game, rules, round, result, scores, places, champion, players }, me, numbered) {
  const seat = players.findIndex(({ person }) => person === me);
  const you = seat < 0 ? null : seat;
  const { winner } = result;
  const [youWin, wins] = numbered ? [words.youWin, words.winsIt] : [words.youWinRound, words.winsRound];
  return {
    ...{ game, rules, round, result, scores, places, champion, players, you },
    /** By seat, with "You" for oneself. */
    names: players.map(({ name }, at) => (at === you ? t.you : name)),
    /** Empty if nobody has won the round, or the match. */
    roundHeadline: winner === null ? "" : winner === you ? youWin : wins(named(players[winner].name)),
    matchHeadline:
      champion === null ? "" : champion === you ? words.youWinMatch : words.winsMatch(named(players[champion].name)),
  };
}

/** @param {View} view one with a result */
export function outcomeOf(view) {
  const [result, players] = [/** @type {Result} */ (view.result), /** @type {Player[]} */ (view.players)];
  const scores = view.seats.map((seat) => seat?.score ?? 0);
  return describe({ ...view, result, players, scores }, view.me, view.champion !== null);
}

/** @param {Extract<TableEvent, {type: "round_over"}>} event @param {View} view */
export const outcomeOfEvent = (event, view, numbered = false) =>
  describe({ ...event, game: folderOf(event.rules) }, view.me, numbered);
