// The words of the day's deal that the start page and the table need, in English.

export default {
  title: "The day’s deal",
  invitation: "The same deal for everyone",
  playedToday: "Played today",
  /** @param {number} days */
  streak: (days) => `${days} ${days === 1 ? "day" : "days"}`,
};
