// The words about people and seats, in German.

/** @type {typeof import("./en.js").default} */
export default {
  atTheTable: "Am Tisch",
  otherMembers: "Weitere Mitglieder",
  watchers: "Zuschauer",
  removed: "Entfernt",
  readmit: (name) => `${name} wieder zulassen`,
  dealer: "Geber",
  botStandsIn: "ein Bot springt ein",
  rename: "Name ändern",
  faces: "Gesichter",
  sitOut: "Aussetzen und zuschauen",
  freeTheSeat: "Platz freimachen",
  swapWith: (name) => `Mit ${name} tauschen`,
  moveOn: "Einen Platz weiter",
  moveBack: "Einen Platz zurück",
  fillSeat: "Halte ihn frei oder setz einen Bot hin.",
  level: "Spielstärke",
  stopBot: "Bot anhalten und warten",
  letBotPlay: "Bot einspringen lassen",
  remove: "Entfernen",
  reallyRemove: (name) => `${name} muss gehen und bleibt draußen, bis du es unter „Wer ist da?“ wieder erlaubst.`,
  saysToBe: (name) => `gibt an, ${name} zu sein`,
  fromNextDeal: "spielt ab der nächsten Runde",
  newLink: "Neuen Link schicken",
  makeHost: "Zum Gastgeber machen",
  reallyPassHost: (name, here) =>
    `${name}${here ? "" : " (gerade nicht da)"} wird Gastgeber, und du spielst mit wie alle anderen.`,
  passBack:
    "Die Adresse dieses Tischs wechselt jedes Mal, und neue Links verschickt nur der Gastgeber. Lass dir die Rolle also zurückgeben, bevor ihr aufhört.",
  merge: "Dieselbe Person wie\u00a0…",
  mergeWith: (name) => `Wenn ${name} doppelt in der Liste steht, wähle den Eintrag, der bleiben soll.`,
  mergeThem: "Zusammenlegen",
  reallyMerge: (name, into) =>
    `Aus ${name} wird ${into}, mit allen Ergebnissen. Das lässt sich nicht rückgängig machen.`,

  // Asking for a seat
  freeSeat: "Freier Platz",
  host: "Gastgeber",
};
