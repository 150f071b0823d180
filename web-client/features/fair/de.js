// The fair-deal mark's words in German.

import { rewordable } from "../../i18n/reword.js";

/** @type {typeof import("./en.js").default} */
export default rewordable("fair", {
  title: "Wurde fair gemischt?",
  verdicts: {
    checked: {
      mark: "Fair gemischt, geprüft",
      meaning: "Dein Browser hat mitgemischt und jetzt alles nachgerechnet. Es stimmt.",
    },
    unused: {
      mark: "Ohne dich gemischt",
      meaning:
        "Deine Karten passen zur Mischung, aber deine Zufallszahl wurde nicht verwendet. Der Beweis ist also nicht " +
        "vollständig. Das passiert, wenn sie erst nach dem Geben ankommt, und sollte selten sein.",
    },
    unseen: {
      mark: "Nicht geprüft",
      meaning:
        "Dieser Browser saß beim Geben nicht von Anfang an mit am Tisch. Für diese Runde kann er deshalb nicht bürgen.",
    },
    failed: {
      mark: "Prüfung FEHLGESCHLAGEN",
      meaning:
        "Was der Server offengelegt hat, passt nicht zu dem, was dein Browser gesehen hat. Trau dieser Runde nicht: " +
        "Speichere die Aufzeichnung und sag dem Betreiber des Servers Bescheid.",
    },
  },
  findings: {
    hash: {
      checked: "Die Geheimzahl des Servers passt zu dem Siegel, das er vor dem Geben gezeigt hat.",
      unseen: "Dieser Browser hat das Siegel vor dem Geben nicht gesehen.",
      failed: "Die Geheimzahl des Servers passt nicht zu dem Siegel, das er gezeigt hat.",
    },
    share: {
      checked: "Die Zufallszahl deines Browsers wurde mit eingemischt.",
      unseen: "Von diesem Browser wurde keine Zufallszahl eingemischt.",
    },
    bots: {
      checked: "Kein Bot hat eine Zufallszahl beigesteuert.",
      failed: "Vom Platz eines Bots kam eine Zufallszahl.",
    },
    cards: {
      checked: "Die Mischung ergibt genau das Blatt, das du bekommen hast.",
      unseen: "Dieser Browser hat kein frisch gegebenes Blatt gesehen.",
      failed: "Du hast andere Karten bekommen oder gezogen, als die Mischung ergibt.",
    },
  },
  how: "So funktioniert es",
  method:
    "Vor dem Geben versiegelt der Server eine Geheimzahl. Dann steuert jeder Browser am Tisch eine Zufallszahl bei, " +
    "und alles zusammen bestimmt die Reihenfolge der Karten. Nach der Runde wird die Geheimzahl offengelegt.",
  limits:
    "Geht die Prüfung bei allen auf, hat niemand die Reihenfolge gewählt, außer der Server steckt mit jemandem am " +
    "Tisch unter einer Decke. Ob jemand gespickt hat, zeigt sie nicht: Wer den Server betreibt, könnte die Karten sehen.",
  details: "Die Zahlen",
  numbers: { hash: "Siegel (SHA-256 der Geheimzahl)", secret: "Geheimzahl", random: "Deine Zufallszahl" },
});
