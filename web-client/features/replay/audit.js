// What can be checked of a record without the rules of play: the deals, the draws, the last hands and the sums.

import { allSwitches, folderOf } from "../../net/config.js";
import { loadGame } from "../../table/games.js";
import { dealFrom, hashOf, sameCards } from "../fair/shuffle.js";
import { gainedBy, gainsOf, positions } from "./record.js";

/** @import {MatchRecord, Round} from "./record.js" */
/** @import {Layout} from "../../table/game.js" */

/** @typedef {{what: "deal" | "draw" | "hands" | "scores", round: number}} Flaw */

/** @param {Round} round @param {Layout} layout */
function dealHolds(round, layout) {
  const { hands, upcard, stock } = dealFrom(round, layout, round.dealer);
  return (
    hashOf(round.secret) === round.hash &&
    hands.every((hand, seat) => sameCards(hand, round.deal.hands[seat])) &&
    upcard === round.deal.discard &&
    stock.join() === round.deal.stock.join()
  );
}

/** Every card that leaves the stock is its top card, and goes into a hand. @param {Round} round */
function drawsHold({ deal, steps, seats }) {
  let stock = deal.stock;
  for (const step of steps) {
    const drawn = step.rebuilt ? [] : stock.slice(0, stock.length - step.stock);
    const gained = seats.flatMap((_, seat) => gainedBy(step, seat));
    stock = step.rebuilt ?? stock.slice(drawn.length);
    if (stock.length !== step.stock || !drawn.every((card) => gained.includes(card))) return false;
  }
  return true;
}

/** @param {Round} round @param {Round | undefined} before @param {Layout} layout @returns {Flaw["what"] | undefined} */
function flawIn(round, before, layout) {
  if (!dealHolds(round, layout)) return "deal";
  if (!drawsHold(round)) return "draw";
  const { hands } = positions(round)[round.steps.length];
  if (!hands.every((hand, seat) => sameCards(hand, round.result.hands[seat]))) return "hands";
  const sums = gainsOf(round.result).map((gain, seat) => (before?.scores[seat] ?? 0) + gain);
  if (sums.join() !== round.scores.join()) return "scores";
}

/** The first thing in which the record contradicts itself. @param {MatchRecord} record @returns {Promise<Flaw | null>} */
export async function audit({ rules, rounds }) {
  const { deal } = await loadGame(folderOf(rules));

  for (const [at, round] of rounds.entries()) {
    const layout = deal.layout(allSwitches(rules), round.seats.length, round.round);
    const what = flawIn(round, rounds[at - 1], layout);
    if (what) return { what, round: round.round };
  }
  return null;
}
