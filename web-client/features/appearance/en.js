// The choices of how the table looks, in English.

import { rewordable } from "../../i18n/reword.js";

export default rewordable("looks", {
  title: "Cards and table",
  size: "Card size",
  back: "Card back",
  felt: "Felt",
  /** @type {Record<string, string>} */
  options: {
    small: "Small",
    medium: "Medium",
    large: "Large",
    red: "Red",
    blue: "Blue",
    green: "Green",
    black: "Black",
    wine: "Wine",
    slate: "Slate",
  },
});
