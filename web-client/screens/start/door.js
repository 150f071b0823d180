// What an invitation opens on, and what a tab shows whose seat is open in another.

import { t } from "../../i18n/words.js";
import { askForSeat, ownName, playHere, sit, stayToWatch } from "../../net/session.js";
import { state } from "../../store/state.js";
/** @import {View} from "../../net/wire.js" */
import { askText, avatar, button, form, languageButton, nameField } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { gameName } from "./games.js";
import { getIn, hero, messageLine } from "./start.js";

const home = () => h("a", { href: "/" }, t.startPage);

/** @param {View} view */
export function doorScreen(view) {
  const { room, seats } = view;
  const full = !seats.includes(null);
  const join = () => sit("join", { room, name: ownName() });
  const ask = () => stayToWatch().then(askForSeat);
  const claim = async () => {
    const code = await askText(t.haveMoveCode, t.moveCode, { autocomplete: "off", autocapitalize: "characters" });
    if (code) await sit("claim", { room, code });
  };
  const people = seats.map((seat, at) => seat && h("li", {}, avatar(seat, at), h("bdi", {}, seat.name)));
  return h(
    "div",
    { class: "start door", key: "door", "aria-busy": state.busy },
    messageLine(),
    languageButton(),
    hero(t.invited(gameName(view.rules))),
    h(
      "div",
      { class: "stack" },
      form(
        "panel paper stack",
        () => getIn(full ? ask : join),
        h("ul", { class: "row company", "aria-label": t.players }, people),
        full && h("p", {}, view.status === "lobby" ? t.tableFull : t.underWay),
        nameField(),
        h("button", { class: "primary large", key: "enter" }, full ? t.askSeat : t.takeSeat),
        button(t.justWatch, () => getIn(stayToWatch)),
      ),
      h(
        "div",
        { class: "row links" },
        button(t.haveMoveCode, () => getIn(claim), { class: "quiet" }),
        home(),
      ),
    ),
  );
}

export const elsewhereScreen = () =>
  h(
    "div",
    { class: "start", key: "elsewhere" },
    hero(t.openElsewhere),
    h(
      "div",
      { class: "stack" },
      button(t.playHere, playHere, { class: "primary large" }),
      h("div", { class: "row links" }, home()),
    ),
  );
