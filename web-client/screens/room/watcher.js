// What someone without a seat has in place of a hand.

import { t } from "../../i18n/words.js";
import { askForSeat } from "../../net/session.js";
/** @import {View} from "../../net/wire.js" */
import { state } from "../../store/state.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";

/** @param {View} _view */
export const watcherRow = (_view) =>
  h(
    "div",
    { class: "watcher row", key: "watcher" },
    h("p", { role: "status" }, state.ask ? t.asked : t.youWatch),
    !state.ask && button(t.askSeat, askForSeat, { class: "primary" }),
  );
