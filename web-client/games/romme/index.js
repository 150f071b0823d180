// What the page knows of the Rommé family at the start, and where the rest is.

import * as whole from "./game.js";

export { slowNote, slowSwitches } from "../parts/claims.js";
export { default as words } from "./tile.en.js";

export const pictures = {
  romme: ["QH", "KH", "JK"],
  classic: ["5S", "6S", "7S"],
  family: ["JD", "QC", "KH"],
  klopfen: [null, null, "QD"],
};
export const answers = {
  romme: { melds: "stay", first: "points", habit: "few_jokers" },
  classic: { melds: "stay", first: "nothing", habit: "hand_counts" },
  family: { melds: "stay", first: "points", habit: "many_jokers" },
  klopfen: { melds: "stay", first: "points", habit: "out_of_turn" },
};

/** Most tables play it, so it comes with the page. */
export const game = async () => whole;
export const switches = () => import("./rules/switches.js");
export const guide = () => import("./guide/chapters.js");
export const replay = () => import("./replay/replay.js");
