// The words for 500 Rum's results, in English.

export default {
  youGoOut: "You go out!",
  /** @param {string} name */
  goesOut: (name) => `${name} goes out`,
  /** @type {Record<string, string>} */
  endings: { stock: "The stock ran out", stalemate: "Stalemate" },
  note: "Everyone scores what they laid, less what they still hold.",
};
