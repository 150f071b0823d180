// All that a game may use of the table.

export { mainButton, tool } from "./actions.js";
export { swallowClick } from "./drag.js";
export { chip } from "./events.js";
export { moreSign } from "./fit.js";
export * from "./game.js";
export { tablePart } from "./games.js";
export { cardsOf, hintedAs, hintedNow } from "./hints.js";
export { mayHurry } from "./hurry.js";
export { nextMeld } from "./keys.js";
export { fly } from "./motion.js";
export { decline, isBusy, move, patiently } from "./moves.js";
export { groups } from "./order.js";
export { mention } from "./prompt.js";
export { meant } from "./rack.js";
export { select, selectedInOrder, toggle } from "./selection.js";
export { asMeld, bestMelds, cardsIn, cardsKey, splitOf } from "./splits.js";
