// The winner of a match: crowned on a podium, in a shower of suits.

import { h } from "../../../ui/dom.js";
import { avatar } from "../../../ui/faces.js";
import { crown } from "../../../ui/icons.js";

/** @import {Outcome} from "../../../table/outcome.js" */

const CONFETTI = 28;
const STEPS = 3;

/** Spread evenly and yet in no order, by the golden ratio. */
const confetti = () =>
  Array.from({ length: CONFETTI }, (_, n) =>
    h("i", { "--across": (n * 0.618) % 1, "--down": (n * 0.29) % 1, "--spin": ((n * 0.47) % 1) - 0.5 }),
  );

/** A picture to pass on, so it has one's own name too. The heading and the scores say the same.
 * @param {Outcome} outcome @param {string} key */
export function podium({ players, places, champion }, key) {
  // Those who share a place stand there together or not at all.
  const leaders = [...players.keys()]
    .filter((at) => at === champion || places.filter((place) => place <= places[at]).length <= STEPS)
    .sort((a, b) => places[a] - places[b]);
  const steps = leaders.map((at) =>
    h(
      "span",
      { class: "step", "data-place": places[at] },
      at === champion && crown(),
      avatar(players[at]),
      h("bdi", { class: "plinth" }, players[at].name),
    ),
  );
  return h("span", { class: "podium", "aria-hidden": true, key }, h("span", { class: "confetti" }, confetti()), steps);
}
