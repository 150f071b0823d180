// The server's date, and the badge of a streak that runs up to it.

import { useLayoutEffect, useState } from "preact/hooks";
import { request } from "../../net/socket.js";
import { h } from "../../ui/dom.js";
import words from "./entry.en.js";

const FLAME = "M12 1c1 5 8 8 8 14a8 8 0 0 1-16 0c0-3 2-5 3-7 1 2 1 3 3 3 0-4 0-7 2-10z";

/** @param {number} days */
export const streakBadge = (days) =>
  h(
    "span",
    { class: "streak" },
    h("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: FLAME })),
    words.streak(days),
  );

/** The server's date, once it has answered. A page may stay open overnight. */
export function useToday() {
  const [today, setToday] = useState("");
  useLayoutEffect(() => {
    const ask = () =>
      document.hidden ||
      request("today").then(
        ({ day }) => setToday(day),
        () => {},
      );
    const timer = setInterval(ask, 60_000);
    document.addEventListener("visibilitychange", ask);
    ask();
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", ask);
    };
  }, []);
  return today;
}
