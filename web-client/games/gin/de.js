// What Gin Rummy says at the table and about a result, in German.

/** @type {typeof import("./en.js").default} */
export default {
  knock: "Klopfen",
  gin: "Gin",
  deadwood: (n) => `Rest ${n}`,

  offer: (card) => `Du bist dran! Nimm ${card} vom Ablagestapel oder passe.`,
  offerTo: (name, card) => `${name} darf ${card} nehmen oder passen.`,
  offerFirst: "Nimm zuerst die offene Karte oder passe.",
  bothPassed: "Ihr habt beide gepasst. Tippe auf den Talon, um zu ziehen.",
  leaves: (card, left) => `Ohne ${card} bleibt dir ein Rest von ${left}.`,
  mayKnock: (card, left) => `Ohne ${card} bleibt ein Rest von ${left}: Klopfe oder wirf ab und spiel weiter.`,
  lastKnock: (card, left) =>
    `Ohne ${card} bleibt ein Rest von ${left}. Klopfe jetzt, sonst endet die Runde ohne Punkte.`,
  lastDiscard: "Welche Karte du auch abwirfst: Danach endet die Runde ohne Punkte.",
  isGin: (card) => `Ohne ${card} bleibt kein Rest: Tippe auf „Gin“!`,
  selectJustOne: "Wähle nur eine Karte zum Abwerfen oder bilde eine Gruppe.",
  selectOneToKnock: "Wähle zum Klopfen nur die Karte, die du abwirfst.",
  knockAfterDraw: "Klopfen kannst du in deinem Zug, nach dem Ziehen.",
  justTaken: "Die gerade aufgenommene Karte musst du in diesem Zug behalten.",
  tooHigh: (left, limit) =>
    `Es bliebe ein Rest von ${left}. Zum Klopfen darf ${limit ? `er höchstens ${limit} sein` : "keiner bleiben"}.`,
  meldsStay: "Beim Gin bleiben Sätze und Folgen auf der Hand, bis jemand klopft.",

  knocked: (card) => `geklopft und ${card} abgeworfen`,

  pointers: {
    draw: "In jedem Zug nimmst du eine Karte und wirfst eine ab. Nimm die offene nur, wenn sie dir hilft.",
    melds: "Sammle Folgen wie 7♥ 8♥ 9♥ oder Sätze wie drei Damen. Sie bleiben auf der Hand; alles andere ist Rest.",
    limit: (limit) =>
      `Wirf hohe Karten ab, die nirgends passen. ${limit ? `Mit einem Rest bis ${limit}` : "Ohne Rest"} darfst du klopfen.`,
    knock: "Klopfen beendet die Runde. Du punktest, wenn dein Rest kleiner ist als der deines Gegenübers.",
  },
  callKnock: "Ich klopfe!",
  callGin: "Gin!",
  hasKnocked: "geklopft",
  left: "Rest",
  laidOff: "angelegt",
  ginBonus: "Gin",
  undercutBonus: "Undercut",
  points: (n) => (n === 1 ? "Punkt" : "Punkte"),
  endings: { gin: "Gin!", undercut: "Undercut!", stock: "Der Talon ist fast leer", stalemate: "Nichts geht mehr" },
  notes: {
    gin: "Wer keinen Rest hat, bekommt den Rest der Gegenseite und den Bonus.",
    knock: "Wer geklopft hat, hatte den kleineren Rest und bekommt die Differenz.",
    undercut: "Wer geklopft hat, hatte nicht den kleineren Rest. Differenz und Bonus gehen an die Gegenseite.",
    stock: "Niemand hat geklopft, also gibt es keine Punkte.",
    stalemate: "Das Spiel steckt fest, also gibt es keine Punkte.",
  },
  marks: { gin: "Gin", undercut: "Undercut" },
};
