// How Gin is dealt, for the fair-deal check.

/** @import {LayoutOf} from "../../table/index.js" */

/** @type {LayoutOf} */
export const layout = () => ({ decks: 1, jokers: 0, cards: 10 });
