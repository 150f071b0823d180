// What the page knows of 500 Rum at the start, and where the rest is.

export { default as words } from "./tile.en.js";

export const pictures = { rum500: ["8D", "9D", "TD"] };
export const answers = { rum500: { melds: "stay", first: "nothing", habit: "laid_counts" } };

export const game = () => import("./game.js");
export const switches = () => import("./rules/switches.js");
export const guide = () => import("./guide/chapters.js");
export const replay = () => import("./replay/replay.js");
