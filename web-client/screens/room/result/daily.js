// The end of a day's deal: the comparison first, then how the round went.

import { Comparison, Onward, shuffleNote } from "../../../features/daily/comparison.js";
import { InstallOffer } from "../../../features/install/offer.js";
import { gameOf } from "../../../table/games.js";
import { outcomeOf } from "../../../table/outcome.js";
import { h } from "../../../ui/dom.js";
import { scoreTable } from "./scores.js";

/** @import {View} from "../../../net/wire.js" */

/** @param {{view: View}} props */
export function DailyResult({ view }) {
  const [outcome, game] = [outcomeOf(view), gameOf(view)];
  const showdown = game.felt?.reckoning?.(outcome.result, outcome.players, outcome.you);
  return [
    h(
      "div",
      { class: "outcome stack" },
      h("div", { class: "verdict" }, h("h2", { tabindex: -1, "data-headline": true }, game.result.headline(outcome))),
      h(Comparison, { view }),
      h(
        "section",
        { class: "panel paper stack" },
        h(InstallOffer, { view }),
        // Where the match would go on, a game's note may speak of the next round.
        outcome.champion !== null && h("p", { class: "small" }, game.result.note(outcome)),
        showdown,
        scoreTable(outcome, game.result, { hands: !showdown }),
        shuffleNote(),
      ),
    ),
    h("div", { class: "footing row daily-onward" }, h(Onward, { view })),
  ];
}
