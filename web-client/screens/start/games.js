// The games to choose from, as pictured tiles: the presets, and one's own house rules.

import { gameName, hasHouseRules, nameOfRules, sameRules, savedRules } from "../../features/house-rules/saved.js";
import { t } from "../../i18n/words.js";
import { folderOf, presets, seatsOf } from "../../net/config.js";
import { lazily } from "../../state/lazy.js";
import { entryOf, presetName, tileOf } from "../../table/games.js";
import { cardElement } from "../../ui/cards.js";
import { h } from "../../ui/dom.js";
import { CARDS } from "../../ui/look.js";
import words from "./en.js";

/** @import {Card, Rules} from "../../net/wire.js" */

/** Cards held as a fan. @param {(Card | null)[]} cards */
export const cardFan = (cards, look = CARDS) =>
  h(
    "span",
    { class: "card-fan", "aria-hidden": true },
    cards.map((card, at) => cardElement(card, { look, "--turn": at - (cards.length - 1) / 2 })),
  );

/** What the game is; for house rules, whatever their name does not say. @param {Rules} rules */
export function gameLine(rules) {
  if (!hasHouseRules(rules)) return tileOf(rules).line;
  return nameOfRules(rules) ? t.withHouseRules(presetName(rules)) : words.rulesChanged(Object.keys(rules).length - 1);
}

/** A game's picture, name, line and number of players. @param {Rules} rules */
export function gameSummary(rules) {
  const { fewest, most } = seatsOf(rules);
  // House rules may leave too few cards for a full table.
  const seatsKnown = fewest === most || !hasHouseRules(rules);
  return [
    cardFan(tileOf(rules).cards, entryOf(rules)?.look?.(rules)),
    h("b", { class: "game-name" }, h("bdi", {}, gameName(rules))),
    h("span", { class: "game-seats" }, seatsKnown && words.forPlayers(fewest, most)),
    h("span", { class: "game-line" }, gameLine(rules)),
  ];
}

/** One's own house rules first, then the presets. @param {Rules} chosen */
const gamesOffered = (chosen) =>
  [...savedRules().map(({ rules }) => rules), ...(hasHouseRules(chosen) ? [chosen] : []), ...presets()].filter(
    (rules, at, all) => folderOf(rules) && all.findIndex((other) => sameRules(other, rules)) === at,
  );

/** @param {Rules} chosen @param {(rules: Rules) => void} change */
export function gameTiles(chosen, change) {
  const tiles = gamesOffered(chosen).map((rules) => {
    const value = hasHouseRules(rules) ? JSON.stringify(rules) : rules.preset;
    const props = {
      type: "radio",
      name: "game",
      value,
      checked: sameRules(rules, chosen),
      onchange: () => change(rules),
    };
    return h("label", { class: "game-tile", key: value }, h("input", props), gameSummary(rules));
  });
  const className = tiles.length > presets().length ? "game-tiles many" : "game-tiles";
  return h("div", { class: className, role: "radiogroup", "aria-label": t.game, key: "games" }, tiles);
}

/** @param {Rules} rules @param {number} seats */
export const showGuide = async (rules, seats) =>
  (await lazily(import("../../features/guide/guide.js"))).openGuide({ rules, seats });
