// How to play Räuber-Rommé, in German: with cards, and with tiles. The sentence for each switch comes from ../rules.

/** @param {boolean} tiles @returns {typeof import("./en.js").default.cards} */
function wordsFor(tiles) {
  const [cards, aCard, anyCard, theCard] = tiles
    ? ["Steine", "einen Stein", "jeden Stein", "den Stein"]
    : ["Karten", "eine Karte", "jede Karte", "die Karte"];
  const [aSet, sets, run, meld] = tiles
    ? ["Eine Gruppe", "Gruppen", "Reihe", "Reihe oder Gruppe"]
    : ["Ein Satz", "Sätze", "Folge", "Auslage"];
  return {
    titles: {
      melds: `${sets} und ${run}n`,
      turn: "Dein Zug",
      opening: "Zuerst die Erstauslage",
      rearranging: "Dann gehört dir der Tisch",
      controls: "Auf dem Bildschirm",
      spare: "Schau, was übrig ist",
      crosswise: `Aus ${run}n werden ${sets}`,
      free_joker: "Hol dir einen Joker",
      ahead: "Denk nach, während die anderen spielen",
    },
    rules: {
      aim: `Werde zuerst alle deine ${cards} los. Dafür darfst du alles auf dem Tisch auseinandernehmen und neu zusammensetzen.`,
      pack: tiles
        ? "Die Steine gehen von 1 bis 13 in vier Farben, jeden gibt es zweimal."
        : "Es gibt jede Karte zweimal.",
      set: `${aSet} sind drei oder vier ${cards} mit ${tiles ? "gleicher Zahl" : "gleichem Wert"} in verschiedenen Farben.`,
      run: `Eine ${run} sind mindestens drei ${cards} einer Farbe, aufsteigend und ohne Lücke.`,
      layOrDraw: "Mit „Ziehen“ ist dein Zug sofort zu Ende. Hast du gelegt, beendest du ihn mit „Fertig“.",
      drawAndDiscard: `Gezogen wird vom Talon oder vom Ablagestapel. ${tiles ? "Deinen letzten Stein" : "Deine letzte Karte"} darfst du legen oder abwerfen.`,
      opening: `Deine ersten ${sets} und ${run}n legst du nur aus eigenen ${tiles ? "Steinen" : "Karten"}.`,
      together: "Die Erstauslage kommt auf einmal auf den Tisch.",
      counting: tiles
        ? "Ein Stein zählt seine Zahl, ein Joker so viel wie der Stein, den er ersetzt."
        : "Bilder zählen 10. Das Ass zählt 11, vor der Zwei aber 1. Ein Joker zählt wie die Karte, die er ersetzt.",
      rearranging: `Nach der Erstauslage, auch schon im selben Zug, darfst du ${anyCard} auf dem Tisch verschieben. Am Ende muss jede ${meld} gültig sein, und du musst mindestens ${aCard} dazugelegt haben. Was auf dem Tisch lag, bleibt auf dem Tisch.`,
      move: `Tippe auf ${aCard} und dann auf eine ${meld} oder auf den freien Platz für eine neue. „Hier teilen“ trennt eine ${run} an der angetippten Stelle.`,
      gather: `Du kannst auch mehrere passende ${cards} wählen und zusammen verschieben.`,
      draft: `Niemand sieht deinen Umbau, bevor du ihn bestätigst. Was noch nicht passt, ist rot markiert, deine eigenen ${cards} blau. Du kannst einen Schritt zurückgehen oder alles zurücklegen.`,
      drag: `Schieben mit dem Finger geht auch. Ist der Tisch so voll, dass er scrollt, halte ${theCard} vorher kurz fest.`,
      joker: `Ein Joker ersetzt ${anyCard} und steht nach dem Verschieben für etwas anderes. Er muss auf dem Tisch bleiben.`,
      out: `Die Runde endet, sobald jemand keine ${cards} mehr hat. Alle anderen bekommen Minuspunkte für ihren Rest.`,
      passing:
        "Ist der Talon leer, passt du, statt zu ziehen. Haben alle nacheinander gepasst, endet die Runde, und alle zahlen.",
      stock:
        "Ist der Talon leer, wird der Ablagestapel zum neuen Talon gemischt. Beim zweiten Mal endet die Runde, und alle zahlen.",
      stalemate: "Legt sehr lange niemand etwas, endet die Runde ohne Sieger.",
    },
    advice: {
      spare: `${aSet} aus vieren kann ${anyCard} abgeben, eine ${run} aus vieren eines ihrer Enden. Zusammen mit zwei eigenen wird daraus eine neue ${meld}.`,
      crosswise: `Drei ${run}n mit denselben ${tiles ? "Zahlen" : "Werten"} sind auch drei ${sets}. Dort ist dann jeweils Platz für die vierte Farbe.`,
      freeJoker: `Leg ${theCard} an die Stelle des Jokers und verwende den Joker im selben Zug woanders.`,
      ahead: "Du kannst schon vor deinem Zug probieren. Dein Umbau bleibt liegen, solange niemand den Tisch verändert.",
    },
    notes: {
      twice: "Farbe doppelt",
      mixed: "Farben gemischt",
      split: `eine ${run} teilen`,
      borrow: `${aCard} räubern`,
    },
  };
}

/** @type {typeof import("./en.js").default} */
export default { cards: wordsFor(false), tiles: wordsFor(true) };
