// How to play the Rommé family, in German. The sentence for each switch comes from ../rules.

/** @type {typeof import("./en.js").default} */
export default {
  titles: {
    high_cards: "Weg mit einzelnen hohen Karten",
    both_ways: "Behalte, was doppelt passt",
    pick_up: "Wann sich Aufnehmen lohnt",
    open_sooner: "Schneller zur Erstauslage",
    swap_pays: "Wann sich Joker tauschen lohnt",
    claim_pays: "Wann sich Klopfen lohnt",
    doubled: "Die Chance aufs Doppelte",
  },
  rules: {
    aim: "Werde deine Karten vor allen anderen los. Dazu legst du sie als Sätze und Folgen auf den Tisch.",
    lay: "Lege so viele Sätze und Folgen aus, wie du magst, oder gar keine. Das erste Mal in einer Runde heißt Erstauslage.",
    worth: (highAce, jokers) =>
      `Zahlen zählen ihren Wert, Bilder 10. Ein Ass zählt ${highAce ? "11, am Anfang einer Folge aber nur 1" : "im Satz 11, in der Folge 1"}.` +
      (jokers ? " Ein Joker zählt wie die Karte, für die er steht." : ""),
    together:
      "Alle Sätze und Folgen der Erstauslage kommen auf einmal auf den Tisch: Wähle erst alle ihre Karten aus und " +
      "tippe dann auf „Auslegen“.",
    layOff: "Passende Karten kannst du auch einzeln anlegen, bei dir und bei den anderen.",
    swap: (onlyOpened) =>
      `${onlyOpened ? "Nach deiner Erstauslage darfst du" : "Du darfst"} einen Joker auf dem Tisch gegen die Karte ` +
      "tauschen, für die er steht. Den Joker musst du im selben Zug wieder legen oder zurückgeben.",
  },
  advice: {
    highCards:
      "Ein König ohne Partner kommt selten unter und kostet dich 10, wenn jemand Schluss macht. Eine einzelne Zwei " +
      "kostet nur 2. Wirf also einzelne hohe Karten zuerst ab, vor allem wenn jemand nur noch wenige Karten hat.",
    dearAce: (cost) => `Auch ein einzelnes Ass ist riskant: Es kostet hier ${cost}.`,
    cheapAce: (cost) => `Ein Ass kannst du ruhig behalten: Es kostet hier nur ${cost}.`,
    dearJoker: (cost) => `Bleib nicht auf einem Joker sitzen, er kostet ${cost}.`,
    bothWays:
      "Eine Karte, die in einen Satz und in eine Folge passt, gibt dir zwei Chancen. Zwei Siebenen warten auf zwei " +
      "verschiedene Karten. Mit einer Acht daneben helfen dir schon vier.",
    twins: "Zwei genau gleiche Karten passen nie zusammen, sie sind also kein Paar.",
    pickUp:
      "Alle sehen, was du aufnimmst, und können passende Karten zurückhalten. Nimm also auf, wenn die Karte einen " +
      "Satz oder eine Folge fertig macht oder sich anlegen lässt. Für ein bloßes Paar ist der Talon meist besser.",
    pickUpToLay:
      "Was du aufnimmst, kommt sofort auf den Tisch, mitsamt den Karten, die dazugehören. Dort können auch andere " +
      "anlegen. Es lohnt sich, wenn du diese Karten ohnehin legen wolltest.",
    pickUpToOpen: (points) =>
      `Zähl vorher nach: Für die Erstauslage musst du in diesem Zug auf ${points} Punkte kommen.`,
    pickUpOpened: "Aufnehmen darfst du hier erst nach der Erstauslage: ein Grund mehr, früh auszulegen.",
    openSooner: (points) =>
      `Solange dir die ${points} Punkte fehlen, ist ein hohes Paar mehr wert als ein niedriges: Drei Damen bringen 30, drei Zweien nur 6.`,
    openWithJoker: "Ein Joker bringt am meisten, wenn er eine hohe Karte ersetzt.",
    swapPays:
      "Tausche, wenn der Joker auf deiner Hand einen Satz oder eine Folge fertig macht. Hier holt die Fünf den " +
      "Joker, und Neun und Zehn gehen mit: Du wirst drei Karten los statt einer.",
    claimPays:
      "Nach dem Klopfen musst du zwei Karten mehr loswerden. Es lohnt sich früh in der Runde, wenn die Karte einen " +
      "Satz oder eine Folge fertig macht. Klopfe nicht für ein bloßes Paar, und nicht, wenn jemand kurz vor Schluss ist.",
    openAtAll: (points) => `Endet die Runde vor deiner Erstauslage, zahlst du ${points} Punkte, egal was du hältst.`,
    noDiscard:
      "Schau gegen Ende, ob alle deine Karten auf den Tisch passen. Lässt sich die letzte anlegen, wirf sie nicht " +
      "ab: Dann zahlen die anderen doppelt.",
    oneTurn:
      "Passt fast dein ganzes Blatt zusammen und du hast noch nichts gelegt, kannst du auf Hand-Rommé warten: Dann " +
      "zahlen die anderen doppelt. Kommt dir aber jemand zuvor, zahlst du für jede Karte. Und wer lange gar nichts " +
      "auslegt, hat vielleicht dasselbe vor.",
  },
  notes: {
    each: (points) => `je ${points}`,
    held: "auf der Hand",
    completes: "jede davon passt",
    worthIt: "macht die Folge fertig",
    completesSet: "macht den Satz fertig",
    swap: "tauschen",
    newMeld: "deine neue Folge",
  },
};
