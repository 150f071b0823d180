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
  piles: { stock: "Talon", discard: "Ablage" },
  you: "du",
  out: "Keine Karten mehr",
  score: (penalty, total) => `+${penalty} → ${total}`,
  dealt: (dealer) => `${dealer} hat gegeben.`,
  did: {
    draw: (name, card) => `${name} zieht ${card} vom Talon.`,
    take: (name, card) => `${name} nimmt ${card} auf.`,
    meld: (name, cards) => `${name} legt ${cards} aus.`,
    lay_off: (name, card) => `${name} legt ${card} an.`,
    swap: (name, card) => `${name} tauscht ${card} gegen einen Joker.`,
    return_joker: (name) => `${name} gibt den Joker zurück.`,
    undo: (name) => `${name} nimmt das zurück.`,
    discard: (name, card) => `${name} wirft ${card} ab.`,
  },
  rebuilt: "Der Ablagestapel wird zum neuen Talon.",
  endings: {
    out: (winner) => `${winner} macht Schluss.`,
    rummy: (winner) => `Rommé für ${winner}! Die Minuspunkte zählen doppelt.`,
    stock: () => "Der Talon ist aufgebraucht, alle zahlen.",
    stalemate: () => "Es geht nicht mehr weiter, alle zahlen.",
  },
  champion: (name) => `${name} gewinnt die Partie.`,
  coach: "Der Trainer",
  noCoach: "Die Hinweise des Trainers fehlen.",
  thinking: "Der Trainer sieht sich deine Züge an …",
  found: (n) =>
    n
      ? `Der Trainer hat ${n === 1 ? "einen" : n} deiner Züge markiert. Die Glühbirne führt dich hin.`
      : "Der Trainer hat bei dir keinen teuren Zug gefunden.",
  nextMark: (n) => `Zum nächsten Hinweis des Trainers, ${n} insgesamt`,
  kinds: {
    opening: "Erstauslage verpasst",
    meld: "Auslegen verpasst",
    lay_off: "Anlegen verpasst",
    joker: "Joker verpasst",
    rummy: "Rommé verpasst",
    draw: "Ungünstig gezogen",
    discard: "Ungünstig abgeworfen",
  },
  cost: (n) => `etwa ${n} ${n === 1 ? "Punkt" : "Punkte"}`,
  better: "Besser:",
  move: {
    draw: () => "vom Talon ziehen",
    take: () => "vom Ablagestapel aufnehmen",
    meld: (cards) => `${cards} auslegen`,
    lay_off: (card) => `${card} anlegen`,
    swap: (card) => `${card} gegen den Joker tauschen`,
    return_joker: () => "den Joker zurückgeben",
    undo: () => "zurücknehmen",
    discard: (card) => `${card} abwerfen`,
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
};
