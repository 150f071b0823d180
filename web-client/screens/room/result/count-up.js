// A figure that counts from one value to another.

import { useLayoutEffect, useState } from "preact/hooks";
import { figure } from "../../../i18n/words.js";
import { play } from "../../../table/sounds.js";
import { h } from "../../../ui/dom.js";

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

/** @param {{from: number, to: number}} props */
export function CountUp({ from, to }) {
  const [value, setValue] = useState(isStill() ? to : from);
  useLayoutEffect(() => {
    if (value !== from && !isStill()) tick();
  }, [value]);
  useLayoutEffect(() => {
    if (isStill()) return;
    const start = performance.now() + DELAY;
    let frame = requestAnimationFrame(function count() {
      const done = Math.min(1, Math.max(0, (performance.now() - start) / COUNTING));
      setValue(Math.round(from + (to - from) * (1 - (1 - done) ** 2)));
      if (done < 1) frame = requestAnimationFrame(count);
    });
    return () => cancelAnimationFrame(frame);
  }, []);
  return h("span", {}, figure(value));
}
