// Lets the table's cards slide from where they lay, whoever has moved them.

import { pitchOf } from "./layout.js";

/** @import {Layout} from "./layout.js" */

/** @param {Layout} layout */
const placesIn = ({ spots, cell }) =>
  spots.flatMap(({ cards, row, x, width }, meld) =>
    cards.map((card, at) => {
      const step = Math.min(1, width / cards.length);
      return { card, meld, at, x: (x + at * step) * cell, y: row * pitchOf(cell) };
    }),
  );

/** Of twins, the one that lies where it lay has not moved.
 * @param {Element} area @param {Layout} before @param {Layout} now @param {number} duration in milliseconds */
export function slide(area, before, now, duration) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches || before.width !== now.width) return;
  const olds = placesIn(before);
  const ways = placesIn(now).flatMap((to) =>
    olds.flatMap((from) =>
      from.card === to.card ? { from, to, length: Math.hypot(to.x - from.x, to.y - from.y) } : [],
    ),
  );
  const taken = new Set();
  for (const { from, to, length } of ways.sort((a, b) => a.length - b.length)) {
    if (taken.has(from) || taken.has(to)) continue;
    taken.add(from).add(to);
    const card = length > 1 && area.querySelector(`[data-meld="${to.meld}"]`)?.children[to.at];
    if (!card) continue;
    const transform = [`translate(${from.x - to.x}px, ${from.y - to.y}px)`, "none"];
    card.animate({ transform, zIndex: [3, 3] }, { duration, easing: "cubic-bezier(.3,0,.2,1)" });
  }
}
