// The heading of the start page, the door and the outside.

import { h } from "../../ui/dom.js";
import { cardFan } from "./games.js";

/** @param {string} title @param {string} tagline */
export const hero = (title, tagline) =>
  h(
    "div",
    { class: "hero" },
    cardFan(["TH", "JS", "QD", "KC", "JK"]),
    h("h1", { tabindex: -1 }, h("bdi", {}, title)),
    h("p", {}, tagline),
  );
