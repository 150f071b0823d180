// What the page knows of Gin Rummy at the start, and where the rest is.

export { default as words } from "./tile.en.js";

export const pictures = { gin: ["AC", "AH", "AS"] };
export const answers = { gin: { melds: "held" } };

export const game = () => import("./game.js");
export const switches = () => import("./rules/switches.js");
export const guide = () => import("./guide/chapters.js");
export const replay = () => import("./replay/replay.js");
