// The words, in German, that Rommé adds at the table.

/** @type {typeof import("./table.en.js").default} */
export default {
  extraCard: "Du beginnst mit einer Karte mehr und ziehst nicht. Wähle, was du spielst.",
};
