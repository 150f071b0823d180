// 500 Rum.

import * as deal from "./deal.js";
import * as felt from "./felt.js";
import * as result from "./result.js";
import * as table from "./table.js";

/** @type {import("../registry.js").Game} */
export const game = {
  felt,
  table,
  deal,
  result,
};
