// How to play Gin, in German. The sentence for each switch comes from ../rules.

/** @type {typeof import("./en.js").default} */
export default {
  titles: {
    deadwood: "Der Rest",
    turn: "Dein Zug: ziehen, dann abwerfen",
    knock: "Klopfen",
    showdown: "Die Abrechnung",
    gin: "Gin",
    high_cards: "Weg mit einzelnen hohen Karten",
    both_ways: "Behalte, was doppelt passt",
    pick_up: "Wann sich Aufnehmen lohnt",
    safe_discards: "Merk dir, was aufgenommen wird",
    knock_early: "Wann du klopfen solltest",
  },
  rules: {
    aim: "Ordne dein Blatt zu Sätzen und Folgen, sodass möglichst wenig übrig bleibt. Dann klopfe, bevor dein Gegenüber es tut.",
    deal: "Ihr bekommt je zehn von 52 Karten, Joker gibt es nicht. Sätze und Folgen bleiben bis zum Ende der Runde auf der Hand.",
    ace: "Das Ass liegt nur unten: A‑2‑3 geht, D‑K‑A nicht. Jede Karte zählt nur in einem Satz oder einer Folge.",
    deadwood:
      "Was in keinem Satz und keiner Folge steckt, ist dein Rest, auf Englisch „Deadwood“. Ein Ass zählt 1, Bilder 10, " +
      "Zahlen ihren Wert. Der Bildschirm findet die beste Aufteilung und rechnet für dich.",
    turn:
      "Nimm eine Karte, verdeckt vom Talon oder offen vom Ablagestapel, und wirf dann eine ab. Eine aufgenommene " +
      "Karte musst du in diesem Zug behalten.",
    offer:
      "Zu Beginn darf die aufgedeckte Karte nehmen, wer nicht gegeben hat. Wird gepasst, darf die andere Seite. " +
      "Passen beide, beginnt die Runde mit einer Karte vom Talon.",
    knock: "Klopfen beendet die Runde. Du wirfst dabei wie sonst eine Karte ab, und die zehn übrigen zählen.",
    knockHow: "Der Knopf leuchtet, sobald es geht. Du musst aber nie klopfen.",
    layOff:
      "Beide Blätter werden aufgedeckt. Wer nicht geklopft hat, legt passende Karten beim Gegenüber an. Sie zählen dann nicht mehr.",
    difference: "Wer geklopft hat und den kleineren Rest hat, bekommt den Unterschied als Punkte.",
    undercut: "Hat die andere Seite gleich viel oder weniger, heißt das Undercut, und sie bekommt den Unterschied.",
    gin: "Klopfen ohne Rest heißt Gin. Dann wird nichts angelegt, und du bekommst den ganzen Rest deines Gegenübers als Punkte.",
    void: "Liegen nach dem Abwerfen nur noch zwei Karten im Talon oder zieht fünfzig Züge lang niemand von dort, endet die Runde ohne Punkte.",
    sum: "Die Punkte aller Runden werden zusammengezählt, gegeben wird abwechselnd.",
    champion: "Wer am meisten hat, gewinnt. Bei Gleichstand wird weitergespielt.",
  },
  advice: {
    highCards:
      "Ein König ohne Partner ist allein schon ein Rest von 10. Wirf einzelne hohe Karten zuerst ab und behalte Asse " +
      "und Zweien: Mit ihnen bleibt der Rest klein genug zum Klopfen.",
    onlyGin:
      "Hier muss jede Karte unterkommen. Behalte also, was die meisten Partner hat. Im Zweifel geht die hohe Karte: " +
      "Sie kostet am meisten, wenn dein Gegenüber Gin hat.",
    bothWays:
      "Eine Karte, die in einen Satz und in eine Folge passt, gibt dir zwei Chancen. Zwei Siebenen warten auf zwei " +
      "Karten, mit einer Acht daneben helfen dir vier. Warte nicht auf Karten, die schon tief im Ablagestapel liegen.",
    pickUp:
      "Dein Gegenüber sieht, was du aufnimmst, und hält passende Karten zurück. Nimm auf, wenn die Karte einen Satz " +
      "oder eine Folge bildet oder verlängert, oder wenn du damit klopfen kannst. Für ein bloßes Paar ist der Talon meist besser.",
    safe:
      "Was dein Gegenüber aufnimmt, steckt wohl in einem Satz oder einer Folge. Halte Karten mit demselben Wert und " +
      "die Nachbarn in der Farbe zurück. Sicherer sind Werte, die dort schon abgeworfen wurden.",
    knockEarly:
      "Klopfe in den ersten Zügen, sobald du kannst: Dein Gegenüber hält dann wohl noch hohe Karten, und die zählen für dich.",
    knockLate:
      "Spät in der Runde ist auch drüben der Rest klein, und es kann angelegt werden. Wer dann knapp klopft, riskiert " +
      "einen Undercut. Oft ist es besser, auf Gin zu spielen.",
  },
  notes: {
    melds: "zählt nichts",
    deadwood: (sum) => `Rest ${sum}`,
    laidOff: "beide werden angelegt",
    knocker: (n) => `klopft mit ${n}`,
    defender: (sum) => `das bringt ${sum}`,
    held: "auf der Hand",
    completes: "jede davon passt",
    worthIt: "macht die Folge fertig",
    theyTook: "wurde aufgenommen",
    keepBack: "nicht abwerfen",
  },
};
