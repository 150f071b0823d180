// 500 Rum's switches in the editor: each one's group, usual values, and the cards that show what it means.

/** @type {Record<string, import("../../../features/house-rules/switches.js").Switch>} */
export const SWITCHES = {
  jokers: { group: "all", example: (n) => [n ? { cards: "4D JK=5D 6D", ok: true } : { cards: "4D JK 6D", ok: false }] },
  match_points: { group: "all", usual: [250, 500, 1000, null] },
  match_rounds: { group: "all", usual: [3, 5, 10, null] },
};

export { default as words } from "./en.js";
