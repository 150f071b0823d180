// How to play 500 Rum, in German. The sentence for each switch comes from ../rules.

/** @type {typeof import("./en.js").default} */
export default {
  titles: {
    draw: "Dein Zug: erst ziehen",
    lay: "Dann auslegen und anlegen",
    discard: "Zum Schluss abwerfen",
    jokers: "Joker",
    scoring: "Punkte",
    dig: "Greif tief in die Ablage",
    high_melds: "Hohe Karten lohnen sich",
    late: "Bleib nicht darauf sitzen",
    feeding: "Pass auf, was du liegen lässt",
  },
  rules: {
    aim: "Sammle Punkte, indem du Sätze und Folgen auf den Tisch legst. Was du am Ende noch auf der Hand hast, wird abgezogen.",
    deal: (cards, decks) =>
      `Alle bekommen ${cards} Karten aus ${decks === 1 ? "einem Kartenspiel" : "zwei Kartenspielen"}.`,
    ace: "Das Ass beginnt oder beendet eine Folge, um die Ecke geht es nicht.",
    draw: "Zieh eine Karte vom Talon oder nimm von der Ablage. Sie liegt aufgefächert, für alle sichtbar.",
    top:
      "Die oberste Karte musst du nicht auslegen. Du darfst sie aber nicht im selben Zug abwerfen, auch keine gleiche, " +
      "außer du hast nichts anderes.",
    deep:
      "Du darfst auch eine tiefere Karte nehmen, zusammen mit allen, die darauf liegen. Die unterste muss dann im " +
      "selben Zug auf den Tisch. Tippe eine Karte an, um zu sehen, was mitkäme.",
    lay: "Lege so viele Sätze und Folgen aus, wie du magst, oder gar keine. Ein Minimum gibt es nicht.",
    layOff: "Einzelne Karten darfst du von Anfang an anlegen, bei dir und bei den anderen. Sie zählen für dich.",
    discard: "Lege eine Karte auf die Ablage. Damit ist dein Zug zu Ende.",
    controls: "Bis zum Abwerfen kannst du zurücknehmen, was du gelegt oder von der Ablage genommen hast.",
    joker: "Ein Joker ersetzt jede Karte, solange zwei echte dabei sind. Liegt er auf dem Tisch, bleibt er dort.",
    values: (jokers) =>
      `Zahlen zählen ihren Wert, Bilder 10. Ein Ass zählt 15, am Anfang einer Folge aber nur 1.${jokers ? " Ein Joker zählt immer 15." : ""}`,
    end:
      "Die Runde endet, sobald jemand keine Karten mehr hat, mit oder ohne Abwerfen. Neu gemischt wird nie: Ist der " +
      "Talon leer, nimmst du von der Ablage oder passt, und Passen beendet die Runde. Sie endet auch, wenn sehr lange niemand legt oder zieht.",
    score:
      "Dann bekommen alle, was sie gelegt haben, abzüglich ihrer Handkarten. Das kann ein Minus sein. Fürs Schlussmachen gibt es nichts extra.",
    sum: "Die Punkte aller Runden werden zusammengezählt.",
    champion: "Wer am meisten hat, gewinnt. Bei Gleichstand wird weitergespielt.",
  },
  advice: {
    dig:
      "Aus mehr Karten wird mehr, deshalb ist ein großes Blatt früh in der Runde gut. Schau dir alles an, was " +
      "mitkäme: Hier bringt die Dame zwei Neunen mit, und du legst gleich zwei Sätze.",
    highMelds:
      "Hier zählt, wie viel du legst, nicht wer zuerst fertig ist. Drei Asse bringen 45, drei Zweien nur 6. Behalte " +
      "am Anfang also hohe Paare und wirf niedrige Karten ab.",
    late:
      "Hat jemand nur noch wenige Karten oder geht der Talon zur Neige, dann leg alles, was geht, nimm nicht mehr auf, " +
      "als du legen kannst, und wirf hohe Karten ab: Jede würde dir abgezogen.",
    lateJoker: "Ein Joker bringt auf dem Tisch 15 und kostet auf der Hand 15.",
    feeding:
      "Was in der Ablage liegt, ist nicht weg: Alle können danach greifen. Wirf nichts ab, was an eine Auslage passt " +
      "oder mit Karten der Ablage einen Satz oder eine Folge ergibt.",
  },
  notes: {
    pile: "die Ablage, oberste Karte rechts",
    mustLay: "alle drei nehmen, die Acht auslegen",
    countsForYou: "7 für dich, egal wem die Folge gehört",
    noSwap: "kein Tauschen",
    points: (n) => `${n} Punkte`,
    each: (n) => `je ${n}`,
    laid: (n) => `gelegt ${n}`,
    held: (sum) => `Hand ${sum}`,
    gift: "29 Punkte verschenkt",
  },
};
