// A figure that counts from one value to another.

import { h } from "../../../ui/dom.js";
import { play } from "../../../ui/sounds.js";

const DELAY = 350;
const COUNTING = 900;
const BETWEEN_TICKS = 90;

let lastTick = 0;

/** However many figures count at once, they tick as one. */
function tick() {
  if (performance.now() - lastTick < BETWEEN_TICKS) return;
  lastTick = performance.now();
  play("tick");
}

const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches || document.hidden;

/** @param {number} from @param {number} to @param {(value: number) => string} written */
export function countingUp(from, to, written) {
  const element = h("span", {}, written(isStill() ? to : from));
  const start = performance.now() + DELAY;
  const frame = () => {
    const done = Math.min(1, Math.max(0, (performance.now() - start) / COUNTING));
    const text = written(Math.round(from + (to - from) * (1 - (1 - done) ** 2)));
    if (element.textContent !== text) tick();
    element.textContent = text;
    if (done < 1 && element.isConnected) requestAnimationFrame(frame);
  };
  if (!isStill()) requestAnimationFrame(frame);
  return element;
}
