// The words of a room's bar, menu, chat and log, in German.

import { rewordable } from "../../i18n/reword.js";

/** @type {typeof import("./en.js").default} */
export default rewordable("room", {
  menu: "Menü",
  watching: (n) => `${n} Zuschauer`,
  scoreSheet: "Punktezettel",
  chat: "Chat",
  chatUnread: (n) => `Chat, ${n} ungelesen`,
  noChat: "Noch hat niemand geschrieben.",
  message: "Nachricht",
  send: "Senden",
  people: "Wer ist da?",
  nameAndFace: "Name und Gesicht",
  keyboard: "Tastatur",
  preferences: {
    sound: "Töne und Vibration",
    askBeforeDiscard: "Nachfragen, bevor ich etwas Brauchbares abwerfe",
    fourColours: "Vierfarbiges Blatt",
    shortcuts: "Buchstabentasten verwenden",
  },
  noHouseRules: "An diesem Tisch gelten keine Hausregeln.",
  leave: "Tisch verlassen",
  leaveLobby: "Dein Platz wird wieder frei.",
  leaveTable: "Ein Bot übernimmt deinen Platz endgültig. Für eine Pause schließ einfach die Seite.",
  leaveDaily:
    "Dieser Versuch endet dann ohne Ergebnis, und nur der erste des Tages zählt. Für eine Pause schließ einfach die Seite.",
  stayMember: "Du gehörst weiter zu diesem Tisch.",
  done: "Fertig",

  // The log
  replay: "Wiederholung",
  downloadRecord: "Aufzeichnung speichern",
});
