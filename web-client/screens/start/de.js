// The words of the start page and the door, in German.

/** @type {typeof import("./en.js").default} */
export default {
  tagline: "Rommé mit Freunden. Ohne Konto und Werbung.",
  forPlayers: (fewest, most) => (fewest === most ? `${most} Spieler` : `${fewest}–${most} Spieler`),
  rulesChanged: (n) => (n === 1 ? "Eine Regel ist geändert" : `${n} Regeln sind geändert`),
  linkedRules: (name) => `Regeln aus dem Link: ${name}`,
  againstBots: "Gegen Bots",
  botCount: (n) => (n === 1 ? "1 Bot" : `${n} Bots`),
  neverWait: "Sofort: Die Bots warten nie, auch nicht darauf, dass du klopfst.",
  howMany: "Wie viele",
  level: "Stärke",
  done: "Fertig",
  whichGame: "Welches ist unser Spiel?",
  playNow: "Jetzt spielen",
  withFriends: "Mit Freunden",
  createRoom: "Tisch eröffnen",
  password: "Passwort",
  passwordNeeded: "Neue Tische brauchen hier ein Passwort",
  codeOrLink: "Tischcode oder Link",
  join: "Beitreten",
  whichRoom: "Für welchen Tisch ist dieser Einmalcode?",
  openRecord: "Aufzeichnung öffnen",
  yourTables: "Deine Tische",
  awaited: "Wartet auf dich",
  resultIsIn: "Zum Ergebnis",
  matchOver: "Partie beendet",
  moreTables: (n) => `${n} weitere zeigen`,

  // The door
  invited: (game) => `Du bist eingeladen: ${game}`,
  tableFull: "Alle Plätze sind besetzt. Du kannst um einen bitten oder zuschauen.",
  underWay: "Die Partie läuft schon. Du kannst um einen Platz bitten oder zuschauen.",
  justWatch: "Nur zuschauen",
  yourFace: "Dein Gesicht",
  changeFace: (face) => `Dein Gesicht: ${face}. Ändern`,
  areYou: (name) => `Bist du ${name}?`,
  namesake: (name) => `${name} gehört zu diesem Tisch und ist gerade nicht da. Bist du das, in einem anderen Browser?`,
  iAm: (name) => `Ich bin ${name}`,
  someoneElse: "Nein, jemand anderes",
  playedBefore: "Ich habe hier schon gespielt",
  waysBack:
    "Dein persönlicher Link bringt dich sofort zurück. Du findest ihn im Menü auf dem Gerät, an dem du gespielt hast.",
  haveCode: "Link oder Code eingeben",
  linkOrOneTime: "Persönlicher Link oder Einmalcode",
  orAsk: "Oder sag, wer du bist",
  playMeanwhile:
    "Der Gastgeber ist nicht da. Du kannst gleich mitspielen, und deine Ergebnisse werden später zusammengelegt.",

  outside: {
    elsewhere: "Dein Platz wurde in einem anderen Tab oder auf einem anderen Gerät geöffnet.",
    hand: "Die Karten dieser Runde werden in einem anderen Browser gespielt. Nach der Runde kannst du hier weitermachen.",
    removed: "Du wurdest von diesem Tisch entfernt. Nur der Gastgeber kann dich wieder zulassen.",
    closed:
      "Dieser Tisch ist für Neue geschlossen. Wenn du hier mitspielst, nimm deinen persönlichen Link oder bitte den Gastgeber, ihn zu öffnen.",
    gone: "Diesen Tisch gibt es nicht mehr. Er wurde gelöscht, oder seine Zeit ist abgelaufen.",
  },
  playHere: "Hier weiterspielen",
  tryAgain: "Noch einmal versuchen",
};
