// What the page knows of Contract Rummy at the start, and where the rest is.

export { slowNote, slowSwitches } from "../parts/claims.js";
export { rounds } from "./contracts.js";
export { default as words } from "./tile.en.js";

export const pictures = { contract: ["9C", "9H", "9H"] };
export const answers = { contract: { melds: "stay", first: "task" } };

export const game = () => import("./game.js");
export const switches = () => import("./rules/switches.js");
export const guide = () => import("./guide/chapters.js");
export const replay = () => import("./replay/replay.js");
