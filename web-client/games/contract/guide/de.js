// How to play Contract Rummy, in German. The sentence for each switch comes from ../rules.

/** @type {typeof import("./en.js").default} */
export default {
  titles: {
    contracts: "Die Aufgaben",
    collect: "Sammle nur für die Aufgabe",
    open_ends: "Lieber Folgen mit zwei offenen Enden",
    claim_pays: "Wann sich Klopfen lohnt",
    keep_fits: "Behalte, was auf den Tisch passt",
    high_cards: "Wenn die Zeit knapp wird",
  },
  rules: {
    aim: "Jede Runde hat eine Aufgabe, zum Beispiel zwei Sätze. Lege sie aus, und werde dann vor allen anderen deine übrigen Karten los.",
    decks: (n) => `Gespielt wird mit ${n === 3 ? "drei" : "zwei"} Kartenspielen.`,
    set: "Ein Satz sind mindestens drei Karten mit gleichem Wert. Farben dürfen doppelt vorkommen.",
    run: "Eine Folge sind mindestens vier Karten einer Farbe, der Reihe nach und ohne Lücke. Das Ass liegt unten oder oben.",
    contracts: "Alle haben dieselbe Aufgabe, und jede Runde bringt die nächste.",
    open: "Du legst genau die Sätze und Folgen der Aufgabe aus, alle auf einmal. Sie dürfen beliebig lang sein. Zwei Folgen einer Farbe dürfen nicht direkt aneinander anschließen.",
    outlines:
      "Die Umrisse auf dem Tisch füllen sich, wenn du Karten wählst oder gruppierst. Sind alle voll, tippe auf „Auslegen“.",
    layOff: "Danach legst du nichts Neues mehr aus. Du legst nur noch an, bei dir und bei den anderen.",
    lastCard: "Deine letzte Karte darfst du legen oder abwerfen.",
    jokers: "Eine Auslage darf beliebig viele davon haben, solange zwei echte Karten dabei sind.",
    swap: "Sobald du anlegen darfst, kannst du einen Joker in einer Folge gegen die Karte tauschen, für die er steht. Den Joker musst du im selben Zug wieder legen oder zurückgeben. In einem Satz bleibt er liegen.",
    stock:
      "Ist der Talon leer, wird der Ablagestapel zum neuen Talon gemischt. Beim zweiten Mal endet die Runde, und alle zahlen.",
    champion:
      "Nach der letzten Aufgabe gewinnt, wer am wenigsten hat. Bei Gleichstand wird diese Aufgabe noch einmal gespielt.",
  },
  advice: {
    collect:
      "In einer Runde mit Sätzen nützt dir keine Folge und umgekehrt, außer du kannst die Karten später anlegen. Behalte also zuerst, was dich der Aufgabe näher bringt.",
    openEnds:
      "Fünf, Sechs und Sieben in Herz warten auf eine Vier oder eine Acht. Fünf, Sechs und Acht in Pik warten nur auf die Sieben.",
    claimPays:
      "Nach dem Klopfen musst du zwei Karten mehr loswerden. Klopfe, wenn die Karte einen Teil der Aufgabe fertig oder fast fertig macht. Liegt deine Aufgabe schon, wirft es dich meist zurück.",
    keepFits:
      "Nach dem Auslegen kannst du nur noch legen, was an eine Auslage passt. Behalte solche Karten, und wirf sie niemandem hin, der schon ausgelegt hat.",
    highCards:
      "Haben andere ausgelegt und nur noch wenige Karten, wirf hohe Karten ab, die nirgends passen. Dann zahlst du weniger.",
  },
  notes: {
    twice: "Farbe doppelt: erlaubt",
    few: "zu wenige",
    corner: "nicht um die Ecke",
    followOn: "schließen direkt aneinander an",
    staysInSet: "der Joker bleibt",
    pictures: "10 für ein Bild",
  },
};
