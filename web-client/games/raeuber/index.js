// What the page knows of Räuber-Rommé at the start, and where the rest is.

export { default as words } from "./tile.en.js";
export { pictureLook as look } from "./tile-face.js";

export const pictures = { raeuber: ["7C", "JK", "7H"], tiles: ["7S", "7D", "7H"] };
export const answers = {
  raeuber: { melds: "shared", made_of: "paper" },
  tiles: { melds: "shared", made_of: "numbers" },
};

export const game = () => import("./game.js");
export const switches = () => import("./rules/switches.js");
export const guide = () => import("./guide/chapters.js");
export const replay = () => import("./replay/replay.js");
