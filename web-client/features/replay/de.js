// The replay's words in German.

import { rewordable } from "../../i18n/reword.js";

/** @type {typeof import("./en.js").default} */
export default rewordable("replay", {
  title: "Wiederholung",
  whichRound: "Runde",
  round: (n) => `Runde ${n}`,
  position: "Stelle in der Runde",
  step: (at, last) => `Schritt ${at} von ${last}`,
  back: "Einen Schritt zurück",
  forward: "Einen Schritt vor",
  play: "Abspielen",
  pause: "Anhalten",
  hands: "Handkarten",
  melds: "Auslagen",
  piles: { stock: "Talon", discards: "Ablage" },
  you: "du",
  allMelded: "Alles untergebracht",
  out: "Keine Karten mehr",
  dealt: (dealer) => `${dealer} hat gegeben.`,
  rebuilt: "Der Ablagestapel wird zum neuen Talon.",
  champion: (name) => `${name} gewinnt die Partie.`,
  coach: "Der Trainer",
  noCoach: "Die Hinweise des Trainers fehlen.",
  thinking: "Der Trainer sieht sich deine Züge an …",
  found: (n) =>
    n
      ? `Der Trainer hat ${n === 1 ? "einen" : n} deiner Züge markiert. Die Glühbirne führt dich hin.`
      : "Der Trainer hat bei dir keinen teuren Zug gefunden.",
  nextMark: (n) => `Zum nächsten Hinweis des Trainers, ${n} insgesamt`,
  cost: (n) => `etwa ${n} ${n === 1 ? "Punkt" : "Punkte"}`,
  played: "Gespielt:",
  better: "Besser:",
  toTable: "Zurück zum Tisch",
  verdicts: {
    checking: () => "Aus einer Datei. Der Server muss Züge und Punkte noch prüfen …",
    right: () => "✓ Geprüft: fair gegeben, regelgerecht gespielt und richtig gezählt.",
    wrong: ({ round, step }) =>
      `Diese Datei wurde verändert: In Runde ${round}${step ? ` bei Schritt ${step}` : ""} passt sie nicht zu den Regeln.`,
    not_a_record: () => "Diese Datei wurde verändert: Teile der Aufzeichnung fehlen oder sind falsch.",
    too_large: () => "Züge und Punkte sind nicht geprüft: Die Datei ist zu groß für den Server.",
    failed: () => "Züge und Punkte sind nicht geprüft: Der Server konnte das gerade nicht.",
  },
  checkAgain: "Noch einmal",
  more: "Details",
  trustTitle: "Stimmt diese Aufzeichnung?",
  rightMeans:
    "Der Server hat jede Runde neu gegeben und jeden Zug nachgespielt. Wer gespielt hat und wo, zeigt das nicht: " +
    "Die Namen in einer Datei lassen sich ändern.",
  byCommand: "Wer Rummy Table installiert hat, kann eine Aufzeichnung mit diesem Befehl prüfen:",
  flaws: {
    deal: (round) => `Diese Datei wurde verändert: Die Karten von Runde ${round} passen nicht zur Mischung.`,
    draw: (round) => `Diese Datei wurde verändert: Eine in Runde ${round} gezogene Karte lag nicht oben auf dem Talon.`,
    hands: (round) => `Diese Datei wurde verändert: Die Restkarten von Runde ${round} passen nicht zu den Zügen.`,
    scores: (round) => `Diese Datei wurde verändert: Die Summen nach Runde ${round} stimmen nicht.`,
  },
  cannotOpen: "Die Aufzeichnung lässt sich nicht öffnen",
  unreadable: {
    large: ({ limit }) => `Diese Datei ist zu groß. Eine Aufzeichnung hat höchstens ${limit} MiB.`,
    foreign: () =>
      "Diese Datei ist keine Aufzeichnung von Rummy Table. Gemeint sind die .json-Dateien, die du nach einer Runde speichern kannst.",
    cut: () => "Diese Aufzeichnung ist beschädigt oder unvollständig. Speichere sie am besten noch einmal.",
    newer: () =>
      "Diese Aufzeichnung stammt von einer neueren Version. Öffne sie dort, oder lass diesen Server aktualisieren.",
    empty: () => "Diese Aufzeichnung enthält noch keine beendete Runde.",
    broken: ({ round, step }) =>
      `Diese Aufzeichnung ist${round ? ` in Runde ${round}` : ""}${step ? ` bei Schritt ${step}` : ""} beschädigt.`,
  },
  kinds: {
    meld: "Auslegen verpasst",
    lay_off: "Anlegen verpasst",
    wait: "Zu früh ausgelegt",
    laying: "Anders auslegen war besser",
    draw: "Ungünstig gezogen",
    discard: "Ungünstig abgeworfen",
  },
});
