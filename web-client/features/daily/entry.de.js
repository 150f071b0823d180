// The words of the day's deal that the start page and the table need, in German.

/** @type {typeof import("./entry.en.js").default} */
export default {
  title: "Blatt des Tages",
  invitation: "Dasselbe Blatt für alle",
  playedToday: "Heute schon gespielt",
  streak: (days) => `${days} ${days === 1 ? "Tag" : "Tage"}`,
};
