// The choices of how the table looks, in English.

export default {
  title: "Cards and table",
  size: "Card size",
  deck: "Large cards show",
  back: "Card back",
  felt: "Felt",
  /** @type {Record<string, string>} */
  options: {
    small: "Small",
    medium: "Medium",
    large: "Large",
    pictures: "Full picture",
    plain: "Big index",
    red: "Red",
    blue: "Blue",
    green: "Green",
    black: "Black",
    wine: "Wine",
    slate: "Slate",
  },
};
