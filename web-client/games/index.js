// The one list of the page's games, by the names that the server gives them.

export * as contract from "./contract/index.js";
export * as gin from "./gin/index.js";
export * as raeuber from "./raeuber/index.js";
export * as romme from "./romme/index.js";
export * as rum500 from "./rum500/index.js";
