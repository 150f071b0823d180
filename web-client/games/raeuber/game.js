// Räuber-Rommé, with cards or with tiles.

export * as deal from "./deal.js";
export * as felt from "./felt.js";
export * as result from "./result.js";
export * as table from "./table.js";
