// Räuber-Rommé's switches in German: of cards, and of tiles.

import t from "../../../i18n/de.js";

/** @import {GameWords} from "../../../features/house-rules/switches.js" */

/** @param {boolean} tiles @returns {GameWords} */
function wordsFor(tiles) {
  const [cards, aCard, meld, run] = tiles
    ? ["Steine", "einen Stein", "Reihe oder Gruppe", "Reihe"]
    : ["Karten", "eine Karte", "Auslage", "Folge"];
  return {
    switches: {
      pieces: {
        title: "Karten oder Steine",
        values: {
          cards: ["Karten", "Gespielt wird mit Karten."],
          tiles: ["Steine", "Gespielt wird mit Steinen von 1 bis 13 in vier Farben. Jeder zählt seine Zahl."],
        },
      },
      turn: {
        title: "Ein Zug",
        values: {
          discard: ["Ziehen, legen, abwerfen", `Du ziehst ${aCard}, legst, was du möchtest, und wirfst ab.`],
          lay_or_draw: ["Legen oder ziehen", `Entweder du legst, oder du ziehst ${aCard}. Abgeworfen wird nicht.`],
        },
      },
      opening: {
        title: "Punkte für die Erstauslage",
        label: (n) => (n ? t.points(n) : "Kein Minimum"),
        says: (n) =>
          n ? `Die Erstauslage braucht mindestens ${t.points(n)}.` : "Die Erstauslage braucht keine Punkte.",
      },
      jokers: {
        title: "Joker",
        label: String,
        says: (n) =>
          n ? `Gespielt wird mit ${n === 1 ? "einem Joker" : `${n} Jokern`}.` : "Gespielt wird ohne Joker.",
      },
      jokers_in_meld: {
        title: `Joker je ${meld}`,
        values: {
          one: ["Nur einer", `In einer ${meld} darf nur ein Joker liegen.`],
          apart: [
            "Bis zur Hälfte",
            `Bis zur Hälfte einer ${meld} dürfen Joker sein, in einer ${run} aber nie nebeneinander.`,
          ],
          any: [
            "Beliebig viele",
            `Eine ${meld} darf beliebig viele Joker haben, solange zwei andere ${cards} dabei sind.`,
          ],
        },
      },
      ace: {
        title: tiles ? "Die 1 in der Reihe" : "Das Ass in der Folge",
        values: {
          low: ["Nur unten", tiles ? "Auf die 13 folgt keine 1." : "Das Ass liegt nur unten: A‑2‑3 geht, D‑K‑A nicht."],
          low_or_high: ["Unten oder oben", "Das Ass beginnt oder beendet eine Folge, um die Ecke geht es nicht."],
          around: ["Um die Ecke", "Folgen dürfen um die Ecke gehen: K‑A‑2."],
        },
      },
      hand_size: {
        title: tiles ? "Steine auf dem Brett" : "Karten auf der Hand",
        label: String,
        says: (n) => `Alle bekommen ${n} ${cards}.`,
      },
      joker_penalty: {
        title: "Minuspunkte für einen Joker",
        label: t.points,
        says: (n) => `Ein übrig gebliebener Joker kostet ${t.points(n)}.`,
      },
      winner_collects: {
        title: "Gutschrift für den Rundensieg",
        values: {
          true: ["Ja", "Wer die Runde gewinnt, bekommt die Minuspunkte der anderen abgezogen, auch bis unter null."],
          false: ["Nein", "Wer die Runde gewinnt, zahlt nichts und bekommt nichts gutgeschrieben."],
        },
      },
    },
    presets: { raeuber: "13 Karten, 6 Joker, mit Abwerfen", tiles: "14 Steine, 2 Joker, legen oder ziehen" },
    groups: { play: "Das Spiel", pack: `${cards} und Joker`, scoring: "Wertung" },
  };
}

/** @type {typeof import("./en.js").default} */
export default { cards: wordsFor(false), tiles: wordsFor(true) };
