// The replay's words in German.

/** @type {typeof import("./en.js").default} */
export default {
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
  partlyChecked: "Aus einer Datei. Das Geben ist geprüft, Züge und Punkte nicht.",
  more: "Details",
  trustTitle: "Stimmt diese Aufzeichnung?",
  checkedMeans:
    "Dein Browser hat jede Mischung nachgerechnet. Die gegebenen Karten, die vom Talon gezogenen und die Summen " +
    "passen zum Rest der Datei.",
  uncheckedMeans:
    "Eine Datei lässt sich bearbeiten, auch die Namen darin. Ob die Züge erlaubt waren und die Punkte stimmen, weiß " +
    "der Browser nicht. Wer einen Rummy-Table-Server betreibt, kann das mit diesem Befehl prüfen:",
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
};
