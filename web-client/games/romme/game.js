// Rommé and its kin: Classic Rummy, Family Rommé and Klopf-Rommé.

import * as table from "./table.js";

/** @type {import("../registry.js").Game} */
export const game = {
  table,
};
