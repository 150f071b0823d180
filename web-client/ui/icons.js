// The small line drawings on buttons.

import { h } from "./dom.js";

const STROKES = {
  close: "M6 6l12 12M18 6 6 18",
  menu: "M4 6h16M4 12h16M4 18h16",
  chat: "M5 4h14a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2h-8l-5 4v-4H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2z",
  sheet: "M5 3h14v18H5zM5 8h14M12 8v13M8 12h1M15 12h1M8 16h1M15 16h1",
  help: "M8 8a4 4 0 1 1 6 3.5c-1.5.8-2 1.5-2 3.5M12 19.5v.1",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  undo: "M8 4 3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4",
  sort: "M7 20V4L3 8m4-4 4 4M17 4v16l4-4m-4 4-4-4",
  up: "M6 15l6-6 6 6",
  down: "M6 9l6 6 6-6",
  left: "M15 6l-6 6 6 6",
  right: "M9 6l6 6-6 6",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  minus: "M5 12h14",
  more: "M5 11v2M12 11v2M19 11v2",
  plus: "M12 5v14M5 12h14",
  check: "M5 13l5 5L20 7",
  share: "M12 15V3L8 7m4-4 4 4M5 12v8h14v-8",
  rap: "M4 12V8a2 2 0 0 1 4 0v3V7a2 2 0 0 1 4 0v4V7a2 2 0 0 1 4 0v4V8a2 2 0 0 1 4 0v6a6 6 0 0 1-6 6h-4a6 6 0 0 1-6-6zM4 14h7",
  invite: "M9 4a4 4 0 1 0 .1 0M2 21c0-8 14-8 14 0M19 7v6M16 10h6",
  people: "M9 4a4 4 0 1 0 .1 0M2 21c0-8 14-8 14 0M16 4.5a4 4 0 0 1 0 7M19 15.5q3 1.5 3 5.5",
  trophy: "M7 3h10v7a5 5 0 0 1-10 0zM7 5H3q0 6 4 6M17 5h4q0 6-4 6M12 15v5M8 21h8",
  sliders: "M3 7h10m4 0h4M3 17h4m4 0h10M15 5a2 2 0 1 0 .1 0M9 15a2 2 0 1 0 .1 0",
  cards: "M10 3h11v15H10zM7 6 2 7.5 6 22l9-2",
  link: "M10 14a4 4 0 0 0 6 0l4-4a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-4 4a4 4 0 0 0 6 6l1-1",
  sound: "M3 9h4l5-5v16l-5-5H3zM16 9q2 3 0 6M19 6q4 6 0 12",
  bell: "M4 17h16l-2-3v-4a6 6 0 0 0-12 0v4zM10 21h4",
  keyboard: "M2 6h20v12H2zM6 10h.1M10 10h.1M14 10h.1M18 10h.1M8 14h8",
  download: "M12 3v12l-4-4m4 4 4-4M5 20h14",
  tag: "M3 3h9l9 9-9 9-9-9zM8 8h.1",
  bot: "M5 8h14v11H5zM12 8V4M9 12v2M15 12v2M2 12v3M22 12v3",
};

/** @param {keyof typeof STROKES} name */
export const icon = (name) =>
  h("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: STROKES[name] }));

/** For a winner's face. */
export const crown = () =>
  h(
    "svg",
    { class: "crown", viewBox: "0 0 56 36", "aria-hidden": "true" },
    h("path", { d: "M4 34 1 9l15 11L28 1l12 19L55 9l-3 25z" }),
  );
