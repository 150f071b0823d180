// What a player is told about their place in a room, in German.

/** @type {typeof import("./session.en.js").default} */
export default {
  deadLink: "Dieser persönliche Link gilt nicht mehr.",
  playAs: (name) => `Als ${name} spielen`,
  playsHereAs: (own, linked) =>
    `Das ist der persönliche Link von ${linked}, aber dieser Browser spielt hier als ${own}. Um später zurückzukommen, braucht ${own} den eigenen persönlichen Link.`,
  nameTaken: (wished, given) => `${wished} gibt es hier schon, deshalb heißt du ${given}.`,
  playsAsEntry: (entry, member) =>
    `Du spielst vorerst als ${entry}. Dass du ${member} bist, bestätigt der Gastgeber oder dein persönlicher Link.`,
  playsAsHostsEntry: (entry, member) =>
    `Du spielst vorerst als ${entry}. Mit deinem persönlichen Link bist du wieder ${member}. Wer den Server betreibt, kann dir einen neuen geben.`,
  playOnThisDevice: "Auf diesem Gerät spielen",
  oneTimeLink: "Dieser Link holt deinen Platz am Tisch in diesen Browser. Er gilt nur einmal.",
  lost: {
    declined: "Gerade ist kein Platz für dich frei.",
    moved: "Dein Platz ist auf ein anderes Gerät umgezogen.",
    given_away: "Dein Platz wurde neu vergeben, während du weg warst.",
    unknown: "Dieser Browser hat hier keinen Platz mehr.",
  },
  trouble: {
    offline: "Verbinde neu …",
    moved: "Verbindet neu… Wenn das anhält, hat der Tisch eine neue Adresse. Lass dir deinen Link schicken.",
    not_stored: "Der Server kann gerade nicht speichern. Kein Zug geht verloren.",
    blocked:
      "Die Seite lädt, aber die Live-Verbindung kommt nicht durch: Ein Proxy oder dieses Netz blockiert WebSockets. Wer den Server betreibt, findet den Grund in dessen Log.",
  },
  loading: "Wird geladen. Es geht weiter, sobald die Verbindung es zulässt.",
};
