// What someone sees who is not in the room, and why: it is open elsewhere, closed to them, or gone.

import { t } from "../../i18n/words.js";
import { getIn } from "../../net/entrances.js";
import { readEntry } from "../../net/entry.js";
import { playHere } from "../../net/session.js";
import { state } from "../../store/state.js";
import { button, messageLine } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { enterByCode } from "./door.js";
import { hero } from "./start.js";
import { words } from "./words.js";

export function outsideScreen() {
  const { outside } = state;
  const large = { class: "primary large" };
  return h(
    "div",
    { class: "start door", key: outside },
    messageLine(),
    hero(t.title, words.outside[outside]),
    h(
      "div",
      { class: "stack" },
      outside === "elsewhere" && button(words.playHere, playHere, large),
      outside === "closed" &&
        button(words.haveCode, () => getIn(() => enterByCode(readEntry(location.pathname).room)), large),
      (outside === "closed" || outside === "removed") && button(words.tryAgain, playHere),
      h("div", { class: "row links" }, h("a", { href: "/" }, t.startPage)),
    ),
  );
}
