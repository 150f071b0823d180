// The words of the table's settings, in German.

/** @type {typeof import("./settings.en.js").default} */
export default {
  thisTable: "Dieser Tisch",
  tableSettings: "Tisch einstellen",
  nameTable: "Tisch benennen",
  renameTable: "Tisch umbenennen",
  tableName: "Name des Tisches",
  titleExample: "Sonntagsrommé",
  dropName: "Namen entfernen",
  reallyDropName: "Ein Tisch ohne Namen wird viel kürzer aufbewahrt, und mit ihm verschwindet seine Wertung.",
  keptFor: (n, alone) =>
    `Dieser Tisch bleibt nach dem letzten Besuch ${n === 1 ? "einen Tag" : `${n} Tage`} erhalten${alone ? ", solange der Server Platz hat" : ""}.`,
  nameKeeps: "Hat er einen Namen und habt ihr mindestens zu zweit eine Partie beendet, bleibt er über ein Jahr.",
  matchKeeps: "Sobald ihr hier mindestens zu zweit eine Partie beendet habt, bleibt er über ein Jahr.",
  turnLimit: "Zeit pro Zug",
  noLimit: "Unbegrenzt",
  days: (n) => (n === 1 ? "1 Tag" : `${n} Tage`),
  allowHints: "Tipps erlauben",
  noHints: "Tipps sind ausgeschaltet.",
  closeRoom: "Für Neue geschlossen",
  isClosed: "Der Tisch ist für Neue geschlossen: Die Einladung lässt niemanden herein.",
  slow: "Über Tage spielen",
  slowNote: (days) =>
    `Beim Spiel über Tage ziehen alle, wenn sie Zeit haben, und behalten ihren Platz.${days ? ` Nach ${days === 1 ? "einem Tag" : `${days} Tagen`} beendet ein Bot den Zug.` : ""}`,
  endMatch: "Partie abbrechen",
  reallyEndMatch:
    "Niemand gewinnt diese Partie. Hat schon jemand gezogen, steht sie als von dir abgebrochen in der Rangliste. Der Tisch bleibt, und ihr könnt neu anfangen.",
  deleteTable: "Tisch löschen",
  reallyDelete:
    "Der Tisch, sein Link und alle Ergebnisse werden für alle gelöscht. Das lässt sich nicht rückgängig machen.",
};
