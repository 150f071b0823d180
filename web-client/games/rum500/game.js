// 500 Rum.

import * as table from "./table.js";

/** @type {import("../registry.js").Game} */
export const game = {
  table,
};
