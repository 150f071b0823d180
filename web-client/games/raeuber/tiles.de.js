// What the shared screens say of tiles where they would speak of cards, in German. See i18n/reword.js.

import { numberOf } from "./numbers.js";

/** @type {Record<string, string>} */
const COLOURS = { C: "Schwarz", D: "Orange", H: "Rot", S: "Blau" };

/** @param {number} n */
const tiles = (n) => (n === 1 ? "1 Stein" : `${n} Steine`);

/** @type {typeof import("./tiles.en.js").default} */
export default {
  page: {
    card: (code) => (code === "JK" ? "Joker" : `${COLOURS[code[1]]}\u00a0${numberOf(code)}`),
    cards: tiles,
    melds: "Reihen und Gruppen auf dem Tisch",
    errors: {
      wrong_phase: "Zieh zuerst einen Stein.",
      card_not_held: "Diesen Stein hast du nicht auf dem Brett.",
      invalid_meld: "Diese Steine sind weder Reihe noch Gruppe.",
    },
  },
  felt: {
    only: (n) => `nur noch ${tiles(n)}`,
    nearlyOut: (n) => (n === 1 ? "Letzter Stein!" : `Noch ${n} Steine!`),
  },
  hand: {
    yourHand: (n) => `Dein Brett (${n})`,
    gained: (what) => `Neu auf deinem Brett: ${what}`,
    holding: (what) => `Dein Brett: ${what}`,
    sortBy: { suit: "Nach Farbe sortieren", rank: "Nach Zahl sortieren", melds: "Nach Reihen und Gruppen sortieren" },
    sorted: { suit: "Nach Farbe sortiert.", rank: "Nach Zahl sortiert.", melds: "Nach Reihen und Gruppen sortiert." },
    again: {
      suit: "Nochmal tippen: nach Farbe.",
      rank: "Nochmal tippen: nach Zahl.",
      melds: "Nochmal tippen: nach Reihen und Gruppen.",
    },
    groupsStay: "Beim Sortieren nach Farbe oder Zahl bleiben deine Gruppen erhalten.",
    selectToGroup: "Wähle zuerst die Steine, die zusammenstehen sollen.",
    meld: "Passt",
    keys: {
      plain: [
        ["← →", "Von Stein zu Stein"],
        ["Leertaste", "Stein auswählen"],
        ["Umschalt ← →", "Stein auf dem Brett verschieben"],
        ["Esc", "Auswahl aufheben"],
      ],
      hand: "Zum Brett",
      group: "Gewählte Steine zusammenstellen oder trennen",
      selectGroup: "Alle Steine wählen, die mit diesem zusammenstehen",
    },
  },
  play: {
    drawEither: "Du bist dran! Tippe auf den Talon oder den Ablagestapel, um zu ziehen.",
    drawStock: "Du bist dran! Tippe auf den Talon, um zu ziehen.",
    tapDiscard: "Tippe den Stein an, den du abwerfen willst.",
    selectOne: "Du hast schon gezogen. Wähle zum Abwerfen genau einen Stein.",
    jokerIsUseful: "Ein Joker kann jeden Stein ersetzen.",
    couldLayOff: "Dieser Stein passt an eine Reihe oder Gruppe auf dem Tisch.",
    breaksMeld: "Dieser Stein gehört zu einer Reihe oder Gruppe auf deinem Brett.",
    pointers: {
      draw: "Zuerst ziehst du einen Stein: verdeckt vom Talon oder offen, wenn du ihn brauchen kannst.",
      discard: "Mit dem Abwerfen endet dein Zug. Die Runde endet, wenn jemand keine Steine mehr hat.",
    },
    keys: { nextMeld: "Zur nächsten passenden Reihe oder Gruppe" },
    scored: {
      out: "Die Steine der anderen zählen als Minuspunkte.",
      stock: "Niemand gewinnt, alle Steine auf den Brettern zählen als Minuspunkte.",
      stalemate: "Das Spiel steckt fest. Alle Steine auf den Brettern zählen als Minuspunkte.",
    },
  },
  fair: {
    verdicts: {
      unused: {
        mark: "Ohne dich gemischt",
        meaning:
          "Deine Steine passen zur Mischung, aber deine Zufallszahl wurde nicht verwendet. Der Beweis ist also nicht " +
          "vollständig. Das passiert, wenn sie erst nach dem Geben ankommt, und sollte selten sein.",
      },
    },
    findings: {
      cards: {
        checked: "Die Mischung ergibt genau die Steine, die du bekommen hast.",
        unseen: "Dieser Browser hat keine frisch verteilten Steine gesehen.",
        failed: "Du hast andere Steine bekommen oder gezogen, als die Mischung ergibt.",
      },
    },
    method:
      "Vor dem Geben versiegelt der Server eine Geheimzahl. Dann steuert jeder Browser am Tisch eine Zufallszahl bei, " +
      "und alles zusammen bestimmt die Reihenfolge der Steine. Nach der Runde wird die Geheimzahl offengelegt.",
    limits:
      "Geht die Prüfung bei allen auf, hat niemand die Reihenfolge gewählt, außer der Server steckt mit jemandem am " +
      "Tisch unter einer Decke. Ob jemand gespickt hat, zeigt sie nicht: Wer den Server betreibt, könnte die Steine sehen.",
  },
  looks: { title: "Steine und Tisch", size: "Größe der Steine" },
  room: { preferences: { askBeforeDiscard: "Nachfragen, bevor ich einen brauchbaren Stein abwerfe" } },
  result: { wentOut: "Schluss", cardsLeft: "Reststeine" },
  replay: { hands: "Bretter", melds: "Reihen und Gruppen", out: "Keine Steine mehr" },
};
