// The wins over time, as one rising line for each of those with the most.

import { h } from "../../ui/dom.js";
import { dayName } from "./dates.js";
import words from "./en.js";

/** @import {Standings} from "./types.js" */

const MOST_LINES = 6;
const [WIDTH, HEIGHT, MARGIN, AXIS] = [320, 120, 8, 26];

/** @param {Standings} standings */
export function chart({ people, chart: points, played }) {
  const most = Math.max(0, ...people.map(({ wins }) => wins));
  if (played < 2 || !most) return false;
  const drawn = people.slice(0, MOST_LINES);
  const x = (/** @type {number} */ matches) => AXIS + ((WIDTH - AXIS - MARGIN) * matches) / played;
  const y = (/** @type {number} */ wins) => HEIGHT - MARGIN - ((HEIGHT - 2 * MARGIN) * wins) / most;
  const grid = [...new Set([0, Math.round(most / 2), most])].flatMap((wins) => [
    h("path", { class: "grid", d: `M${AXIS} ${y(wins)}H${WIDTH - MARGIN}` }),
    h("text", { x: AXIS - 5, y: y(wins) + 4 }, `${wins}`),
  ]);
  const lines = drawn.map((_, at) => {
    const path = points.map(({ matches, wins }) => `L${x(matches).toFixed(1)} ${y(wins[at]).toFixed(1)}`).join("");
    return h("path", { class: `series series-${at}`, d: `M${x(0)} ${y(0)}${path}` });
  });
  const label = drawn.map(({ name, wins }) => `${name}: ${wins}`).join(", ");
  const legend = drawn.map(({ name }, at) =>
    h(
      "li",
      {},
      h(
        "svg",
        { viewBox: "0 0 24 8", "aria-hidden": "true" },
        h("path", { class: `series series-${at}`, d: "M2 4h20" }),
      ),
      h("bdi", {}, name),
    ),
  );
  // In a long series the first point is not the first match.
  const [first, last] = [points[0], points[points.length - 1]];
  const from = first.matches === 1 && first.day !== last.day ? dayName(first.day) : words.firstMatch;
  return h(
    "section",
    { class: "standings-chart", key: "chart" },
    h("h3", {}, words.winsOverTime),
    h("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label }, ...grid, ...lines.reverse()),
    h("p", { class: "muted small" }, h("span", {}, from), h("span", {}, dayName(last.day))),
    h("ul", { class: "row small" }, legend),
  );
}
