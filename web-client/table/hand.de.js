// The words, in German, for one's hand and the prompt in any game.

import { rewordable } from "../i18n/reword.js";

/** @type {typeof import("./hand.en.js").default} */
export default rewordable("hand", {
  yourHand: (n) => `Deine Hand (${n})`,
  owed: "legen",
  mustBeLaid: "muss ausgelegt werden",
  justDrawn: "gerade gezogen",
  fresh: "neu",
  inMeld: "in einer Kombination",
  hint: "Tipp",
  gained: (cards) => `Neu auf deiner Hand: ${cards}`,
  holding: (cards) => `Deine Hand: ${cards}`,

  sort: "Sortieren",
  sortBy: { suit: "Nach Farbe sortieren", rank: "Nach Wert sortieren", melds: "Nach Sätzen und Folgen sortieren" },
  sorted: { suit: "Nach Farbe sortiert.", rank: "Nach Wert sortiert.", melds: "Nach Sätzen und Folgen sortiert." },
  again: {
    suit: "Nochmal tippen: nach Farbe.",
    rank: "Nochmal tippen: nach Wert.",
    melds: "Nochmal tippen: nach Sätzen und Folgen.",
  },
  orderGoes: "Sortieren ersetzt deine eigene Reihenfolge.",
  groupsStay: "Beim Sortieren nach Farbe oder Wert bleiben deine Gruppen erhalten.",
  ungroupAll: "Alle Gruppen auflösen",
  group: "Gruppe",
  ungroup: "Auflösen",
  newGroup: "Für eine neue Gruppe hierher ziehen",
  selectToGroup: "Wähle zuerst die Karten für die Gruppe.",
  meld: "Passt",
  groupOf: (verdict, cards) => `Gruppe${verdict && `, ${verdict}`}: ${cards}`,
  grouped: (cards) => `Neue Gruppe: ${cards}`,
  ungrouped: (cards) => `Nicht mehr in einer Gruppe: ${cards}`,
  place: (card, at, of, group) => `${card}: Platz ${at} von ${of}${group ? `, in Gruppe ${group}` : ""}`,

  turnOf: (name) => `${name} ist am Zug.`,
  turnOfBot: (name) => `${name} ist am Zug. Tippe auf den Tisch, dann geht es schneller.`,
  roundOver: "Die Runde ist zu Ende.",
  timeWasUp: "Deine Zeit ist um. Für diesen Zug übernimmt ein Bot.",
  nowPlay: (cards) => `Weiter mit dem Tipp: Leg jetzt ${cards}.`,
  nowDiscard: (card) => `Weiter mit dem Tipp: Wirf jetzt ${card} ab.`,
  waiting: (cards) => `Dein Zug${cards && ` mit ${cards}`} wartet auf die Verbindung.`,

  guideOffer: "Zum ersten Mal hier? Ein paar Hinweise helfen dir.",
  guideMe: "Ja, gern",
  gotIt: "Alles klar",
  noPointers: "Nie mehr Hinweise",

  keys: {
    plain: [
      ["← →", "Von Karte zu Karte"],
      ["Leertaste", "Karte auswählen"],
      ["Umschalt ← →", "Karte verschieben, auch in eine Gruppe oder heraus"],
      ["Esc", "Auswahl aufheben"],
    ],
    hurry: "Die Bots antreiben, wenn du allein spielst",
    hand: "Zur Hand",
    group: "Gewählte Karten gruppieren oder die Gruppe auflösen",
    selectGroup: "Die ganze Gruppe der Karte auswählen",
  },
});
