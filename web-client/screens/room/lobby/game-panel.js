// The lobby's game: what it is, its house rules, and the host's choice of another.

import { seatsFor } from "../../../features/house-rules/link.js";
import { gameName, hasHouseRules } from "../../../features/house-rules/saved.js";
import { loadSwitches } from "../../../features/house-rules/switches.js";
import { listed, t } from "../../../i18n/words.js";
import { allSwitches, seatsOf } from "../../../net/config.js";
import { lazily } from "../../../state/lazy.js";
import { openLiveDialog } from "../../../state/live-dialog.js";
import { attempt, current, inCharge, send, update } from "../../../state/state.js";
import { rulesInForce, tileOf } from "../../../table/games.js";
import { button } from "../../../ui/controls.js";
import { choose } from "../../../ui/dialog.js";
import { h, later } from "../../../ui/dom.js";
import { icon } from "../../../ui/icons.js";
import { gameSummary, gameTiles, showGuide } from "../../start/games.js";
import roomWords from "../en.js";
import { settingsNotes } from "../settings.js";
import words from "./en.js";

/** @import {Rules, Seat, View} from "../../../net/wire.js" */

/** @param {Rules} rules */
async function loadDifferences(rules) {
  const loading = import("../../../features/house-rules/differences.js");
  const [{ differences }] = await Promise.all([loading, loadSwitches(rules)]);
  return differences(rules);
}

/** @param {View} view */
export const ruleDifferences = ({ rules }) =>
  hasHouseRules(rules) && later(JSON.stringify(rules), () => loadDifferences(rules));

/** At a named table the absent hold up nobody, unless it plays over days. @param {View} view @param {Seat} seat */
export const keepsSeat = ({ title, settings }, seat) => seat.connected || !title || settings.slow;

/** Those who would lose their seat to a smaller table. @param {View} view */
const keptSeats = (view) => view.seats.flatMap((seat) => (seat && !seat.bot && keepsSeat(view, seat) ? seat : []));

/** The table shrinks or grows to suit the game, but never by a person's seat. @param {Rules} rules */
async function changeGame(rules) {
  const view = current();
  const [old, next] = [seatsOf(view.rules), seatsOf(rules)];
  const wished = old.fewest === old.most ? next.usual : Math.min(view.seats.length, next.most);
  const seats = await seatsFor(rules, wished);
  const people = keptSeats(current());
  if (people.length <= seats) return send("configure", { rules, seats });
  update();
  await choose({
    title: words.tooMany(gameName(rules), seats),
    body: h("p", {}, words.tooManyWhy(listed(people), people.length - seats)),
    choices: [{ label: t.understood, value: true, primary: true }],
  });
}

const openGames = () =>
  openLiveDialog(
    words.changeGame,
    (view, close) =>
      view.status === "lobby" &&
      inCharge(view) && [
        gameTiles(view.rules, (rules) => attempt(() => changeGame(rules))),
        button(roomWords.done, close, { class: "primary" }),
      ],
    { wide: true },
  );

async function editRules() {
  const editor = await lazily(import("../../../features/house-rules/editor.js"));
  const rules = await editor.editRules({ rules: current().rules, seats: current().seats.length });
  if (rules) send("configure", { rules });
}

/** @param {Rules} rules */
function keyFigures(rules) {
  const switches = allSwitches(rules);
  const tiles = Object.entries(tileOf(rules).keyFigures ?? {}).map(
    ([name, label]) => typeof switches[name] === "number" && h("li", {}, h("b", {}, switches[name] || "–"), " ", label),
  );
  return h("ul", { class: "key-figures" }, tiles);
}

/** @param {View} view */
export const gamePanel = (view) =>
  h(
    "section",
    { class: "panel paper stack game", key: "game", "aria-label": t.game },
    h("div", { class: "game-tile" }, gameSummary(view.rules)),
    keyFigures(rulesInForce(view)),
    ruleDifferences(view),
    settingsNotes(view),
    h(
      "div",
      { class: "menu-rows" },
      inCharge(view)
        ? [
            button([icon("cards"), words.changeGame], openGames, { key: "games" }),
            button([icon("sheet"), t.houseRules], editRules, { key: "rules" }),
          ]
        : button([icon("help"), t.howToPlay], () => showGuide(rulesInForce(view), view.seats.length)),
    ),
  );
