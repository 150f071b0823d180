// What the guides say alike of games that are won by an empty hand, in German.

/** @type {typeof import("./guide.en.js").default} */
export default {
  titles: {
    draw: "Dein Zug: erst ziehen",
    lay: "Dann auslegen und anlegen",
    discard: "Zum Schluss abwerfen",
    claims: "Klopfen",
    jokers: "Joker",
    scoring: "Das Ende der Runde",
  },
  draw: "Nimm eine Karte: verdeckt vom Talon oder offen vom Ablagestapel.",
  discard: "Lege eine Karte auf den Ablagestapel. Damit ist dein Zug zu Ende.",
  controls:
    "Auf dem Bildschirm tippst du erst Karten an und dann eine leuchtende Stelle. Bis zum Abwerfen kannst du " +
    "zurücknehmen, was du gelegt hast.",
  claimHow: "Tippe dazu am Ablagestapel auf „Klopfen“, bevor die nächste Karte abgeworfen wird.",
  claimYields: "Wer dran ist, hat Vorrang: Wird die Karte aufgenommen, war das Klopfen umsonst.",
  claimOrder:
    "Wird vom Talon gezogen, geht die Karte an die Person, die geklopft " +
    "hat und als Nächstes an der Reihe ist. Nach dem Ziehen zählt, wer zuerst klopft.",
  claimLimits:
    "Auslegen darfst du erst wieder in deinem Zug. Ein Klopfen ist nur verbraucht, wenn du die Karte bekommst. Auf " +
    "deine eigene Karte kannst du nicht klopfen, und im Talon müssen noch zwei Karten liegen.",
  joker: "Ein Joker ersetzt jede beliebige Karte.",
  out: "Die Runde endet, sobald jemand keine Karten mehr hat. Alle anderen bekommen Minuspunkte für ihre Handkarten.",
  stalemate: "Legt sehr lange niemand eine Karte, endet die Runde ohne Sieger.",
  sum: "Die Minuspunkte aller Runden werden zusammengezählt.",
  champion: "Wer am wenigsten hat, gewinnt. Bei Gleichstand wird weitergespielt.",
};
