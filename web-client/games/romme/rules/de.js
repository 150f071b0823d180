// The Rommé family's switches in German.

import shared from "../../parts/switches.de.js";

/** @import {SwitchWords} from "../../../features/house-rules/switches.js" */

/** @param {number} n */
const points = (n) => (n === 1 ? "1 Punkt" : `${n} Punkte`);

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
  ace: {
    title: "Das Ass in der Folge",
    values: {
      low: ["Nur unten", "Das Ass liegt nur unten: A‑2‑3 geht, D‑K‑A nicht."],
      low_or_high: ["Unten oder oben", "Das Ass beginnt oder beendet eine Folge, um die Ecke geht es nicht."],
      around: ["Um die Ecke", "Folgen dürfen um die Ecke gehen: K‑A‑2."],
    },
  },
  jokers_in_meld: {
    title: "Joker je Satz oder Folge",
    values: {
      one: ["Nur einer", "In einem Satz oder einer Folge darf nur ein Joker liegen."],
      apart: [
        "Bis zur Hälfte",
        "Bis zur Hälfte einer Auslage dürfen Joker sein, in einer Folge aber nie nebeneinander.",
      ],
      any: ["Beliebig viele", "Eine Auslage darf beliebig viele Joker haben, solange zwei echte Karten dabei sind."],
    },
  },
  doubling: {
    title: "Doppelte Minuspunkte",
    values: {
      no_discard: ["Ohne Abwerfen", "Macht jemand Schluss, ohne abzuwerfen, zahlen die anderen doppelt."],
      one_turn: [
        "Bei Hand-Rommé",
        "Wird jemand alle Karten in einem Zug los, ohne vorher etwas gelegt zu haben, zahlen die anderen doppelt.",
      ],
      none: ["Nie", "Minuspunkte werden nie verdoppelt."],
    },
  },
  match_points: {
    title: "Punktgrenze der Partie",
    label: (n) => (n ? points(n) : "Keine Grenze"),
    says: (n) => (n ? `Die Partie endet, sobald jemand ${n} Minuspunkte hat.` : "Es gibt keine Punktgrenze."),
  },
  hand_size: {
    title: "Karten auf der Hand",
    label: (n) => (n === "by_players" ? "Nach Spielerzahl" : `${n} Karten`),
    says: (n) =>
      n === "by_players"
        ? "Zu zweit gibt es je 10 Karten, zu dritt oder viert 7, zu fünft oder sechst 6."
        : `Alle bekommen ${n} Karten.`,
  },
  decks: {
    title: "Kartenspiele",
    values: {
      1: ["Eins", "Es gibt ein Kartenspiel, also jede Karte einmal."],
      2: ["Zwei", "Es gibt zwei Kartenspiele, also jede Karte zweimal."],
    },
  },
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
  take_discard: {
    title: "Vom Ablagestapel aufnehmen",
    values: {
      free: ["Immer", "Die oberste Karte des Ablagestapels darfst du immer aufnehmen und auch behalten."],
      after_opening: ["Nach der Erstauslage", "Vom Ablagestapel darfst du erst nach deiner Erstauslage aufnehmen."],
      never: ["Nie", "In deinem Zug darfst du nicht vom Ablagestapel aufnehmen: Du ziehst immer vom Talon."],
      must_lay: ["Nur zum Legen", "Wer vom Ablagestapel aufnimmt, muss die Karte im selben Zug aus- oder anlegen."],
    },
  },
  throw_back: {
    title: "Aufgenommene Karte abwerfen",
    values: {
      true: ["Erlaubt", "Eine aufgenommene Karte darfst du gleich wieder abwerfen."],
      false: ["Verboten", "Eine aufgenommene Karte darfst du nicht im selben Zug abwerfen, auch keine gleiche."],
    },
  },
  discard_joker: {
    title: "Joker abwerfen",
    values: {
      true: ["Erlaubt", "Joker dürfen abgeworfen werden."],
      false: ["Verboten", "Einen Joker darfst du nur abwerfen, wenn dir nichts anderes bleibt."],
    },
  },
  final_discard: {
    title: "Die letzte Karte",
    values: {
      true: ["Wird abgeworfen", "Deine letzte Karte musst du abwerfen, legen darfst du sie nicht."],
      false: ["Darf gelegt werden", "Deine letzte Karte darfst du legen oder abwerfen."],
    },
  },
  lay_off_unopened: {
    title: "Anlegen vor der Erstauslage",
    values: {
      true: ["Erlaubt", "Anlegen darfst du schon vor deiner Erstauslage."],
      false: ["Verboten", "Anlegen darfst du erst nach deiner Erstauslage."],
    },
  },
  set_swap: {
    title: "Joker im Satz tauschen",
    values: {
      either_suit: ["Gegen jede fehlende Farbe", "Einen Joker im Satz darfst du gegen jede fehlende Farbe tauschen."],
      full_set: [
        "Nur gegen die vierte Farbe",
        "Einen Joker im Satz darfst du nur tauschen, wenn danach alle vier Farben liegen.",
      ],
    },
  },
  whole_hand_opens: {
    title: "Erstauslage mit der ganzen Hand",
    values: {
      true: ["Braucht keine Punkte", "Bleibt dir nach der Erstauslage höchstens eine Karte, braucht sie keine Punkte."],
      false: ["Braucht die Punkte", "Auch wer alles auf einmal auslegt, braucht die Punkte der Erstauslage."],
    },
  },
  ace_penalty: shared.ace_penalty,
  joker_penalty: shared.joker_penalty,
  claims: shared.claims,
  first_turn: {
    title: "Der erste Zug",
    values: {
      upcard: ["Karte aufdecken", "Eine Karte wird aufgedeckt und beginnt den Ablagestapel."],
      extra_card: [
        "Eine Karte mehr",
        "Es wird keine Karte aufgedeckt. Wer anfängt, bekommt eine mehr und zieht nicht.",
      ],
    },
  },
  unopened_penalty: {
    title: "Strafe ohne Erstauslage",
    label: (n) => (n === null ? "Kartenwert" : points(n)),
    says: (n) =>
      n === null
        ? "Wer nicht ausgelegt hat, zahlt wie alle anderen für die Handkarten."
        : `Wer am Ende der Runde nicht ausgelegt hat, zahlt statt der Handkarten pauschal ${n} Punkte.`,
  },
  winner_collects: {
    title: "Gutschrift für den Rundensieg",
    values: {
      true: ["Ja", "Wer die Runde gewinnt, bekommt die Minuspunkte der anderen abgezogen, auch bis unter null."],
      false: ["Nein", "Wer die Runde gewinnt, zahlt nichts und bekommt nichts gutgeschrieben."],
    },
  },
};

/** @type {typeof import("./en.js").default} */
export default {
  switches,
  presets: {
    romme: "13 Karten, 2 Joker, Erstauslage 40",
    classic: "52 Karten, keine Joker, kurze Runden",
    family: "6 Joker, wie in vielen Familien",
    klopfen: "Familien-Rommé mit Klopfen",
  },
  groups: {
    common: "Oft geändert",
    cards: "Karten und Talon",
    turn: "Ziehen und Abwerfen",
    laying: "Legen und Tauschen",
    scoring: "Wertung",
  },
  notes: {
    points,
    players: (n) => `${n} Personen`,
    handsUntil: (hands, limit) => `${hands} solche Blätter reichen für ${limit}`,
    unopened: "vor der Erstauslage",
    opened: "danach",
    kept: "behalten",
    laid: "gleich auslegen",
    thrownBack: "aufnehmen und abwerfen",
    discarded: "abwerfen",
    atOnce: "alles in einem Zug",
    allLaid: "alles gelegt",
    lastDiscarded: "letzte abgeworfen",
    wholeHand: "ganze Hand, 15 Punkte",
    claimed: "geklopft, dazu die Strafkarte",
    outOfTurn: "aufnehmen, ohne dran zu sein",
    turnedUp: "aufgedeckt",
    extra: "für die Person, die anfängt",
    neverOpened: (n) => `nicht ausgelegt: ${n} Punkte`,
    reshuffled: "neuer Talon",
  },
};
