// The house rules in German.

/** @import {SwitchWords} from "./en.js" */

/** @param {string} title @param {Record<string, [label: string, says: string]>} values @returns {SwitchWords} */
const choice = (title, values) => ({ title, label: (value) => values[value][0], says: (value) => values[value][1] });
/** @param {number} n @param {string} one @param {string} ending of the plural */
const count = (n, one, ending) => `${n} ${one}${n === 1 ? "" : ending}`;
/** @param {number} n */
const points = (n) => count(n, "Punkt", "e");

/** @type {Record<string, SwitchWords>} */
const switches = {
  opening: {
    title: "Punkte für die Erstauslage",
    label: (n) => (n ? points(n) : "Kein Minimum"),
    says: (n) =>
      n ? `Die Erstauslage braucht mindestens ${points(n)}.` : "Für die Erstauslage genügt jeder Satz und jede Folge.",
  },
  jokers: {
    title: "Joker",
    label: String,
    says: (n) => (n ? `Gespielt wird mit ${n === 1 ? "einem Joker" : `${n} Jokern`}.` : "Gespielt wird ohne Joker."),
  },
  ace: choice("Das Ass in der Folge", {
    low: ["Nur unten", "Das Ass liegt nur unten: A‑2‑3 geht, D‑K‑A nicht."],
    low_or_high: ["Unten oder oben", "Das Ass beginnt oder beendet eine Folge, um die Ecke geht es nicht."],
    around: ["Um die Ecke", "Folgen dürfen um die Ecke gehen: K‑A‑2."],
  }),
  jokers_in_meld: choice("Joker je Satz oder Folge", {
    one: ["Nur einer", "In einem Satz oder einer Folge darf nur ein Joker liegen."],
    apart: ["Bis zur Hälfte", "Bis zur Hälfte einer Auslage dürfen Joker sein, in einer Folge aber nie nebeneinander."],
    any: ["Beliebig viele", "Eine Auslage darf beliebig viele Joker haben, solange zwei echte Karten dabei sind."],
  }),
  doubling: choice("Doppelte Minuspunkte", {
    no_discard: ["Ohne Abwerfen", "Macht jemand Schluss, ohne abzuwerfen, zahlen die anderen doppelt."],
    one_turn: [
      "Bei Hand-Rommé",
      "Wird jemand alle Karten in einem Zug los, ohne vorher etwas gelegt zu haben, zahlen die anderen doppelt.",
    ],
    none: ["Nie", "Minuspunkte werden nie verdoppelt."],
  }),
  match_points: {
    title: "Punktgrenze der Partie",
    label: (n) => (n ? points(n) : "Keine Grenze"),
    says: (n) => (n ? `Die Partie endet, sobald jemand ${n} Minuspunkte hat.` : "Es gibt keine Punktgrenze."),
  },
  hand_size: {
    title: "Karten auf der Hand",
    label: (n) => (n === "by_players" ? "Je nach Spielerzahl" : `${n} Karten`),
    says: (n) =>
      n === "by_players"
        ? "Zu zweit gibt es je 10 Karten, zu dritt oder viert 7, zu fünft oder sechst 6."
        : `Alle bekommen ${n} Karten.`,
  },
  decks: choice("Kartenspiele", {
    1: ["Eins", "Es gibt ein Kartenspiel, also jede Karte einmal."],
    2: ["Zwei", "Es gibt zwei Kartenspiele, also jede Karte zweimal."],
  }),
  stock_rebuilds: {
    title: "Ablagestapel neu mischen",
    label: (n) => (n === null ? "Beliebig oft" : (["Nie", "Einmal", "Zweimal"][n] ?? `${n}-mal`)),
    says: (n) => {
      if (n === 0) return "Ist der Talon leer, endet die Runde, und alle zahlen.";
      const rebuilt = "Ist der Talon leer, wird der Ablagestapel zum neuen Talon gemischt";
      if (n === null) return `${rebuilt}.`;
      return `${rebuilt}, aber nur ${["einmal", "zweimal"][n - 1] ?? `${n}-mal`}. Danach zahlen alle.`;
    },
  },
  take_discard: choice("Vom Ablagestapel aufnehmen", {
    free: ["Immer", "Die oberste Karte des Ablagestapels darfst du immer aufnehmen und auch behalten."],
    after_opening: ["Nach der Erstauslage", "Vom Ablagestapel darfst du erst nach deiner Erstauslage aufnehmen."],
    never: ["Nie", "Vom Ablagestapel wird nicht aufgenommen: Alle ziehen vom Talon."],
    must_lay: ["Nur zum Legen", "Wer vom Ablagestapel aufnimmt, muss die Karte im selben Zug aus- oder anlegen."],
  }),
  throw_back: choice("Aufgenommene Karte abwerfen", {
    true: ["Erlaubt", "Eine aufgenommene Karte darfst du gleich wieder abwerfen."],
    false: ["Verboten", "Eine aufgenommene Karte darfst du nicht im selben Zug abwerfen, auch keine gleiche."],
  }),
  discard_joker: choice("Joker abwerfen", {
    true: ["Erlaubt", "Joker dürfen abgeworfen werden."],
    false: ["Verboten", "Einen Joker darfst du nur abwerfen, wenn dir nichts anderes bleibt."],
  }),
  final_discard: choice("Die letzte Karte", {
    true: ["Wird abgeworfen", "Deine letzte Karte musst du abwerfen, legen darfst du sie nicht."],
    false: ["Darf gelegt werden", "Deine letzte Karte darfst du legen oder abwerfen."],
  }),
  lay_off_unopened: choice("Anlegen vor der Erstauslage", {
    true: ["Erlaubt", "Anlegen darfst du schon vor deiner Erstauslage."],
    false: ["Verboten", "Anlegen darfst du erst nach deiner Erstauslage."],
  }),
  set_swap: choice("Joker im Satz tauschen", {
    either_suit: ["Gegen jede fehlende Farbe", "Einen Joker im Satz darfst du gegen jede fehlende Farbe tauschen."],
    full_set: [
      "Nur gegen die vierte Farbe",
      "Einen Joker im Satz darfst du nur tauschen, wenn danach alle vier Farben liegen.",
    ],
  }),
  whole_hand_opens: choice("Erstauslage mit der ganzen Hand", {
    true: ["Braucht keine Punkte", "Bleibt dir nach der Erstauslage höchstens eine Karte, braucht sie keine Punkte."],
    false: ["Braucht die Punkte", "Auch wer alles auf einmal auslegt, braucht die Punkte der Erstauslage."],
  }),
  ace_penalty: {
    title: "Minuspunkte für ein Ass",
    label: points,
    says: (n) => `Ein Ass auf der Hand kostet ${points(n)}.`,
  },
  joker_penalty: {
    title: "Minuspunkte für einen Joker",
    label: points,
    says: (n) => `Ein Joker auf der Hand kostet ${points(n)}.`,
  },
  match_rounds: {
    title: "Runden je Partie",
    label: (n) => (n ? count(n, "Runde", "n") : "Keine Grenze"),
    says: (n) =>
      n ? `Die Partie endet spätestens nach ${count(n, "Runde", "n")}.` : "Die Zahl der Runden ist nicht begrenzt.",
  },
};

/** @type {typeof import("./en.js").default} */
export default {
  switches,
  differences: (preset) => `Abweichungen von „${preset}“`,
  unchanged: (preset) => `${preset}, ohne Änderungen.`,
  unknown: (rule) => `Die Regel „${rule}“ kennt dieser Tisch nicht. Vielleicht ist der Link unvollständig.`,
  cutLink: "Dieser Link zu Hausregeln ist abgeschnitten und wurde nicht übernommen. Lass dir den ganzen Link schicken.",
  unknownInLink: (rule) =>
    `Die Regeln aus dem Link wurden nicht übernommen: „${rule}“ kennt dieser Tisch nicht. Vielleicht ist der Link abgeschnitten.`,
  unplayableLink: (why) => `Die Regeln aus dem Link wurden nicht übernommen. ${why}`,
  title: "Hausregeln",
  startFrom: "Grundregeln",
  presets: {
    romme: "13 Karten, 2 Joker, Erstauslage 40",
    classic: "52 Karten, keine Joker, kurze Runden",
    family: "6 Joker, wie in vielen Familien",
  },
  groups: {
    common: "Oft geändert",
    cards: "Karten und Talon",
    turn: "Ziehen und Abwerfen",
    laying: "Legen und Tauschen",
    scoring: "Wertung",
  },
  changes: (n) => count(n, "Änderung", "en"),
  reset: (label) => `Zurücksetzen: ${label}`,
  range: (from, to) => `Gib eine ganze Zahl von ${from} bis ${to} ein, oder nichts für keine Grenze.`,
  use: "Übernehmen",
  keepOrShare: "Speichern oder teilen",
  yours: "Deine Regeln",
  name: "Name für diese Regeln",
  nameExample: "Omas Regeln",
  nameMissing: "Gib den Regeln zuerst einen Namen.",
  keep: "Merken",
  replace: "Ersetzen",
  kept: (name) => `„${name}“ ist in diesem Browser gespeichert.`,
  link: "Link zu diesen Regeln",
  copy: "Link kopieren",
  copied: "Der Link ist kopiert.",
  copyYourself: "Kopiere den markierten Link.",
  share: "Teilen",
  delete: "Löschen",
  deleteNamed: (name) => `„${name}“ löschen`,
  deleteMeans: "Die Regeln verschwinden aus diesem Browser. Links dazu funktionieren weiter.",
  allowed: "Erlaubt:",
  forbidden: "Nicht erlaubt:",
  notes: {
    points,
    players: (n) => `${n} Personen`,
    handsUntil: (hands, limit) => `${hands} solche Blätter reichen für ${limit}`,
    unopened: "vor der Erstauslage",
    opened: "danach",
    kept: "behalten",
    laid: "gleich auslegen",
    taken: "aufnehmen",
    thrownBack: "aufnehmen und abwerfen",
    discarded: "abwerfen",
    atOnce: "alles in einem Zug",
    allLaid: "alles gelegt",
    lastDiscarded: "letzte abgeworfen",
    wholeHand: "ganze Hand, 15 Punkte",
    reshuffled: "neuer Talon",
  },
};
