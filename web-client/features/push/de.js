// The words about notifications and nudges, in German.

/** @type {typeof import("./en.js").default} */
export default {
  tellMe: "Sag mir, wenn ich dran bin",
  stop: "Mitteilungen abstellen",
  yourTurn: "Du bist dran.",
  awaited: "Der Tisch wartet auf dich.",
  matchOver: "Die Partie ist zu Ende.",
  writeToo: "Zusätzlich schreiben",
  notYet: "Hier gibt es keine Mitteilungen",
  obstacles: {
    insecure:
      "Browser erlauben Mitteilungen nur, wenn die Adresse mit https beginnt. Wer diesen Server betreibt, kann das einrichten.",
    homeScreen:
      "Ein iPhone oder iPad braucht dafür mindestens iOS 16.4 und diese Seite auf dem Home-Bildschirm: Tippe auf Teilen und dann auf „Zum Home-Bildschirm“. Öffne sie von dort, füge deinen persönlichen Link ins Feld für Codes ein und versuch es noch einmal.",
    unsupported:
      "Dieser Browser kennt keine Mitteilungen. Öffne deinen persönlichen Link in Chrome, Firefox, Safari oder Edge.",
    blocked:
      "Mitteilungen sind für diese Seite gesperrt. Erlaube sie in den Einstellungen des Browsers und versuch es noch einmal.",
  },
  failed:
    "Der Browser konnte keine Mitteilungen einrichten. In einem privaten Fenster geht das nicht; sonst versuch es später noch einmal.",
  personalLink: "Meinen persönlichen Link zeigen",
  nudgeInstead: "Bis dahin können dich die anderen mit einer Nachricht anstupsen, wenn du dran bist.",
  nudge: (name) => `${name} anstupsen`,
  message: (name, table) => `${name}, du bist dran bei ${table}!`,
  call: (name, table) => `${name}, wir warten bei ${table} auf dich!`,
  nudged: (name) => `Eine Mitteilung an ${name} ist unterwegs.`,
  sendLink: (name) => `Schick ${name} diesen Link als Nachricht. Er führt direkt an den Tisch.`,
};
