// The words, in German, for Gin at the table.

/** @type {typeof import("./table.en.js").default} */
export default {
  knock: "Klopfen",
  gin: "Gin",
  deadwood: (n) => `Rest ${n}`,
  doneKey: "Passen, fertig oder abwerfen",

  offer: (card) => `Du bist dran! Nimm ${card} vom Ablagestapel oder passe.`,
  offerTo: (name, card) => `${name} darf ${card} nehmen oder passen.`,
  offerFirst: "Nimm zuerst die offene Karte oder passe.",
  bothPassed: "Ihr habt beide gepasst. Tippe auf den Talon, um zu ziehen.",
  leaves: (card, left) => `Ohne ${card} bleibt dir ein Rest von ${left}.`,
  mayKnock: (card, left) => `Ohne ${card} bleibt ein Rest von ${left}: Klopfe oder wirf ab und spiel weiter.`,
  isGin: (card) => `Ohne ${card} bleibt kein Rest: Tippe auf „Gin“!`,
  selectJustOne: "Wähle nur eine Karte zum Abwerfen oder bilde eine Gruppe.",
  selectOneToKnock: "Wähle zum Klopfen nur die Karte, die du abwirfst.",
  knockAfterDraw: "Klopfen kannst du in deinem Zug, nach dem Ziehen.",
  justTaken: "Die gerade aufgenommene Karte musst du in diesem Zug behalten.",
  tooHigh: (left, limit) =>
    `Es bliebe ein Rest von ${left}. Zum Klopfen darf ${limit ? `er höchstens ${limit} sein` : "keiner bleiben"}.`,
  meldsStay: "Beim Gin bleiben Sätze und Folgen auf der Hand, bis jemand klopft.",

  passed: "gepasst",
  knocked: (card) => `geklopft und ${card} abgeworfen`,

  pointers: {
    draw: "In jedem Zug nimmst du eine Karte und wirfst eine ab. Nimm die offene nur, wenn sie dir hilft.",
    melds: "Sammle Folgen wie 7♥ 8♥ 9♥ oder Sätze wie drei Damen. Sie bleiben auf der Hand; alles andere ist Rest.",
    limit: (limit) =>
      `Wirf hohe Karten ab, die nirgends passen. ${limit ? `Mit einem Rest bis ${limit}` : "Ohne Rest"} darfst du klopfen.`,
    knock: "Klopfen beendet die Runde. Du punktest, wenn dein Rest kleiner ist als der deines Gegenübers.",
  },
};
