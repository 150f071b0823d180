// What Räuber-Rommé says at the table and about a result, in German: of cards, and of tiles.

/** @param {boolean} tiles @returns {typeof import("./en.js").default.cards} */
function wordsFor(tiles) {
  const [cards, aCard, theCard, it] = tiles
    ? ["Steine", "einen Stein", "den Stein", "ihn"]
    : ["Karten", "eine Karte", "die Karte", "sie"];
  const [fromHand, toHand] = tiles ? ["vom Brett", "aufs Brett"] : ["von der Hand", "auf die Hand"];
  const [meld, melds, run] = tiles
    ? ["Reihe oder Gruppe", "Reihen oder Gruppen", "Reihe"]
    : ["Auslage", "Sätze oder Folgen", "Folge"];
  const newMeld = tiles ? "Neuer Platz" : "Neue Auslage";
  const opening = (/** @type {number} */ n) => (n > 1 ? `Leg ${n} Punkte als Erstauslage` : "Leg deine Erstauslage");
  return {
    newMeld,
    putAllBack: "Alles zurück",
    stepBack: "Zurück",
    split: "Hier teilen",
    otherEnd: "Ans andere Ende",
    takeBack: `Zurück ${toHand}`,
    nextMove: "Weiter",
    draw: "Ziehen",

    // What to do now
    layOrDiscard: `Tippe auf ${aCard}, dann auf das Ziel. Oder wirf ab.`,
    openOrDiscard: (n) => `${opening(n)} oder wähle ${aCard} zum Abwerfen.`,
    layOrDraw: (stock) => `Du bist dran! Tippe auf ${aCard}, dann auf das Ziel. Oder ${stock ? "zieh" : "passe"}.`,
    openOrDraw: (n, stock) => `Du bist dran! ${opening(n)} oder ${stock ? "zieh" : "passe"}.`,
    canOpen: `Das reicht für die Erstauslage: „Auslegen“ legt die umrandeten ${cards}.`,
    moreOrDone: `Leg weitere ${cards} oder tippe auf „Fertig“.`,
    tapGlowing: (n) =>
      `Das passt an ${n === 1 ? "eine leuchtende Stelle" : `${n} leuchtende Stellen`}. Tippe dorthin oder woandershin.`,
    tapAny: `Wohin damit? Tippe auf eine ${meld} oder fang eine neue an.`,
    aloneOrRest: `Tippe auf das Ziel oder teile die ${run} hier.`,
    moreOrNew: `Wähle, was zusammengehört, und tippe auf „${newMeld}“.`,
    moreOrDiscard: `Wirf ${it} ab, leg ${it} an oder wähle weitere ${cards}.`,
    judging: "Wird geprüft …",
    unjudged: "Bau ruhig weiter. Geprüft wird, sobald die Verbindung wieder steht.",
    ready: (button) => `Alles passt. Bau weiter oder tippe auf „${button}“.`,
    readyEarly: "Alles passt und wartet auf deinen Zug. Nur du siehst es.",
    overtaken: `Am Tisch ging es weiter. Deine ${cards} liegen wieder wie vorher.`,

    // What is wrong
    faults: {
      short: `Eine markierte ${meld} ist zu kurz: Sie braucht drei ${cards}.`,
      gap: `Eine markierte ${run} hat eine Lücke.`,
      mixed: `Die markierten ${cards} sind weder ${tiles ? "Reihe noch Gruppe" : "Satz noch Folge"}.`,
      twice: `Eine markierte ${meld} hat ${aCard} doppelt.`,
      long: `Eine markierte ${meld} hat zu viele ${cards}.`,
      jokers: `In einer markierten ${meld} liegen zu viele Joker, oder sie liegen falsch.`,
    },
    openFirst: `Zuerst kommt die Erstauslage: ${melds} nur ${fromHand}.`,
    tooLow: (points, needed) => `${points} von ${needed} Punkten für die Erstauslage: Leg mehr ${fromHand}.`,
    addOne: `Alles passt, aber du musst mindestens ${aCard} ${fromHand} dazulegen.`,
    staysOnTable: `Zurück dürfen nur ${cards}, die gerade ${fromHand} gekommen sind.`,
    pickFirst: `Tippe zuerst auf die ${cards}, die du legen willst.`,
    pickInRun: `Tippe zuerst auf ${theCard}, wo die ${run} geteilt werden soll.`,
    finishFirst: (button) => `Tippe erst auf „${button}“ oder leg alles zurück.`,
    stockEmpty: "Der Talon ist leer: Leg etwas oder passe.",
    laidSoNoDraw: "Wer gelegt hat, zieht nicht. Tippe auf „Fertig“.",

    // The table, also for screen readers
    noMelds: "Noch nichts ausgelegt",
    meldsAre: tiles
      ? "Ausgelegt wird ab drei Steinen: eine Gruppe gleicher Zahlen oder eine Reihe in einer Farbe."
      : "Ausgelegt wird ab drei Karten: ein Satz gleicher Werte oder eine Folge in einer Farbe.",
    kinds: { set: tiles ? "Gruppe" : "Satz", run, invalid: "Ungültig", unjudged: "Noch nicht geprüft" },
    fits: "Passt hier",
    recent: "seit deinem letzten Zug verändert",
    fromHand,
    away: `liegt auf dem Tisch; drücken holt ${it} zurück ${toHand}`,
    picked: (what) => `Gewählt: ${what}`,
    nonePicked: "Nichts ist gewählt.",
    movedTo: (what, onto) => `${what} zu ${onto} gelegt.`,
    movedApart: (what) => `${newMeld}: ${what}.`,
    movedBack: (what) => `Zurück ${toHand}: ${what}.`,
    steppedBack: "Ein Schritt ist zurückgenommen.",
    allBack: "Alles liegt wieder wie vorher.",

    // A hint's walk
    list: (names) => names.join(tiles ? ", " : " "),
    step(what, own, onto) {
      const moved = what === "Joker" ? "den Joker" : what;
      const place = onto === "Joker" ? "zum Joker" : onto ? `zu ${onto}` : "an einen neuen Platz";
      return `${own ? `Leg ${moved} ${fromHand}` : `Schieb ${moved}`} ${place}.`;
    },
    showHow: "Zeig mir, wie",
    walkTitle: "Schritt für Schritt",
    walkStart: `Um diese ${cards} geht es.`,
    previousMove: "Zurück",

    // The log, the replay and the result
    passed: "den Zug beendet",
    rearranged: (what, moved) => (moved ? `umgebaut und ${what} gelegt` : `${what} gelegt`),
    collects: "Wer gewinnt, bekommt die Minuspunkte der anderen gutgeschrieben.",

    keys: {
      table: "Zum Tisch. Dort gehen ← → einzeln weiter, ↑ ↓ von Auslage zu Auslage, die Leertaste wählt oder legt",
      rest: `Den Rest der ${run} ab hier wählen`,
      walk: "Den nächsten Schritt des Tipps machen",
      commit: "Alles so auslegen, wie es liegt",
      commitAndEnd: "Alles so auslegen, wie es liegt, und den Zug beenden",
      drawOrDone: "Ziehen oder fertig",
    },
    pointers: {
      melds: (n) =>
        `Wähle mindestens drei passende ${cards} und tippe auf „${newMeld}“.${n > 1 ? ` Die Erstauslage braucht ${n} Punkte.` : ""}`,
      rearrange: `Jetzt darfst du auch die ${cards} auf dem Tisch verschieben. Am Ende muss alles passen, und du musst etwas dazugelegt haben.`,
      layOrDraw: `In jedem Zug legst du entweder, oder du ziehst ${aCard}.`,
    },
  };
}

/** @type {typeof import("./en.js").default} */
export default { cards: wordsFor(false), tiles: wordsFor(true) };
