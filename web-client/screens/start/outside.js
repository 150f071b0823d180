// What someone sees who is not in the room, and why: it is open elsewhere, closed to them, or gone.

import { t } from "../../i18n/words.js";
import { address } from "../../net/address.js";
import { readEntry } from "../../net/entry.js";
import { getIn } from "../../state/entrances.js";
import { playHere } from "../../state/session.js";
import { state } from "../../state/state.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { messageLine } from "../controls.js";
import { enterByCode } from "./door.js";
import words from "./en.js";
import { hero } from "./hero.js";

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
      ["closed", "removed", "hand"].includes(outside) && button(words.tryAgain, playHere),
      h("div", { class: "row links" }, h("a", { href: address() }, t.startPage)),
    ),
  );
}
