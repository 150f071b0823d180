// The words of the table's settings, in English.

export default {
  thisTable: "This table",
  tableSettings: "Table settings",
  nameTable: "Name the table",
  renameTable: "Rename the table",
  tableName: "The table’s name",
  titleExample: "Sunday Rummy",
  dropName: "Take the name away",
  reallyDropName: "A table without a name is kept for much less time, and its standings go with it.",
  /** @param {number} n @param {boolean} alone */
  keptFor: (n, alone) =>
    `This table is kept for ${n === 1 ? "a day" : `${n} days`} after the last visit${alone ? ", unless the server runs out of space" : ""}.`,
  nameKeeps: "It lasts over a year once it has a name and two people have finished a match here.",
  matchKeeps: "Once two people have finished a match here, it lasts over a year.",
  turnLimit: "Turn limit",
  noLimit: "None",
  /** @param {number} n */
  days: (n) => (n === 1 ? "1 day" : `${n} days`),
  allowHints: "Allow hints",
  noHints: "Hints are off.",
  closeRoom: "Closed to newcomers",
  isClosed: "The table is closed to newcomers: the invitation lets nobody in.",
  slow: "Play over days",
  /** @param {number} days */
  slowNote: (days) =>
    `In play over days everyone moves when they have time, and keeps their seat while away.${days ? ` A bot finishes a turn after ${days === 1 ? "a day" : `${days} days`}.` : ""}`,
  endMatch: "End the match",
  reallyEndMatch:
    "Everyone goes back to the lobby, and nobody wins this match. If anyone has moved, the standings list it as ended by you.",
  deleteTable: "Delete the table",
  reallyDelete: "The table, its link and all its results are deleted for everyone. This cannot be undone.",
};
