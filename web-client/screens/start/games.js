// The games to choose from, as pictured tiles: the presets, and one's own house rules.

import { nameOfRules, sameRules, savedRules } from "../../features/house-rules/saved.js";
import { changed } from "../../features/house-rules/switches.js";
import { folderOf, presets, tileOf } from "../../games/tiles.js";
import { t } from "../../i18n/words.js";
import { config } from "../../net/config.js";
/** @import {Card, Rules} from "../../net/wire.js" */
import { cardElement } from "../../ui/cards.js";
import { h, once, set } from "../../ui/dom.js";
import { lazily } from "../../ui/lazy.js";
import { words } from "./words.js";

/** @param {Rules} rules */
export const hasHouseRules = (rules) => Object.keys(rules).length > 1;

/** @param {Rules} rules */
export const presetName = (rules) => tileOf(rules).name;

/** @param {Rules} rules */
export const gameName = (rules) =>
  hasHouseRules(rules) ? (nameOfRules(rules) ?? t.withHouseRules(presetName(rules))) : presetName(rules);

/** The game's seats, and its usual number of them. @param {Rules} rules */
export function seatsOf(rules) {
  const { seats, default_seats } = config.games[folderOf(rules)];
  return { fewest: seats[0], most: Math.max(...seats), usual: default_seats };
}

/** Cards held as a fan. @param {(Card | null)[]} cards */
export const cardFan = (cards) =>
  once(cards.join(), { class: "card-fan", "aria-hidden": true }, () =>
    cards.map((card, at) => set(cardElement(card), { "--turn": at - (cards.length - 1) / 2 })),
  );

/** What the game is; for house rules, whatever their name does not say. @param {Rules} rules */
export function gameLine(rules) {
  if (!hasHouseRules(rules)) return tileOf(rules).line;
  return nameOfRules(rules) ? t.withHouseRules(presetName(rules)) : words.rulesChanged(changed(rules).length);
}

/** A game's picture, name, line and number of players. @param {Rules} rules */
export function gameSummary(rules) {
  const { fewest, most } = seatsOf(rules);
  // House rules may leave too few cards for a full table.
  const seatsKnown = fewest === most || !hasHouseRules(rules);
  return [
    cardFan(tileOf(rules).cards),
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
