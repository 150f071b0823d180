// The winner of a match: crowned on a podium, in a shower of suits, with the others below.

import { figure, t } from "../../../i18n/words.js";
import { h } from "../../../ui/dom.js";
import { avatar } from "../../../ui/faces.js";
import { crown } from "../../../ui/icons.js";
import words from "./en.js";

/** @import {Outcome} from "../../../table/outcome.js" */

const CONFETTI = 28;
const STEPS = 3;

/** Spread evenly and yet in no order, by the golden ratio. */
const confetti = () =>
  Array.from({ length: CONFETTI }, (_, n) =>
    h("i", { "--across": (n * 0.618) % 1, "--down": (n * 0.29) % 1, "--spin": ((n * 0.47) % 1) - 0.5 }),
  );

/** Those who share a place stand on the podium together or not at all. @param {Outcome} outcome @param {number} at */
const onPodium = ({ places, champion }, at) =>
  at === champion || places.filter((place) => place <= places[at]).length <= STEPS;

/** @param {Outcome} outcome */
const ranked = ({ places }) => [...places.keys()].sort((a, b) => places[a] - places[b]);

/** @param {Outcome} outcome @param {string} key */
export function podium(outcome, key) {
  const { players, names, scores, places, champion } = outcome;
  const steps = ranked(outcome)
    .filter((at) => onPodium(outcome, at))
    .map((at) =>
      h(
        "span",
        { class: "step", "data-place": places[at] },
        at === champion && crown(),
        avatar(players[at]),
        h("bdi", {}, names[at]),
        h("span", { class: "plinth" }, h("b", {}, figure(scores[at])), h("small", {}, words.place(places[at]))),
      ),
    );
  return h("span", { class: "podium", "aria-hidden": true, key }, h("span", { class: "confetti" }, confetti()), steps);
}

/** Everyone for a screen reader, and for the eye those whom the podium leaves out. @param {Outcome} outcome */
export function ranking(outcome) {
  const { players, names, scores, places } = outcome;
  const rows = ranked(outcome).map((at) =>
    h(
      "li",
      { class: onPodium(outcome, at) && "unseen" },
      `${places[at]}. `,
      avatar(players[at]),
      h("bdi", {}, names[at]),
      " ",
      h("b", {}, t.points(scores[at])),
    ),
  );
  return h("ol", { class: "ranking" }, rows);
}
