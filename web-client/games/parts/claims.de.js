// The words for claiming a discard out of turn, in German.

/** @type {typeof import("./claims.en.js").default} */
export default {
  mayI: (left) => `Klopfen · noch ${left}×`,
  asked: "Du hast geklopft",
  claimKey: "Klopfen",
  mayClaim: (name, card) => `${name} ist am Zug. Du willst ${card}? Tippe darauf, das kostet eine Strafkarte.`,
  mayClaimAlone: (card) => `Du willst ${card} samt Strafkarte? Tippe darauf. Sonst tippe auf den Tisch.`,
  waitFor: (card, name) => `Du hast für ${card} geklopft. Zuerst zieht ${name}.`,
  wanted: (names, card, mayTake) =>
    `Du bist dran! ${names.join(" und ")} ${names.length > 1 ? "klopfen" : "klopft"} für ${card}. ${mayTake ? "Nimm die Karte selbst oder zieh" : "Zieh"} vom Talon.`,
  won: (card, left) =>
    `${card} gehört dir, dazu eine Strafkarte. ${left ? `Du darfst noch ${left}× klopfen.` : "Das war dein letztes Klopfen."}`,
  lapsed: {
    taken: (card, name) => `${name} war am Zug und hat ${card} selbst genommen.`,
    nearer: (card, name) => `${name} hat auch geklopft, ist eher dran und bekommt ${card}.`,
    stock_low: (card) => `Der Talon reicht nicht für eine Strafkarte, also bekommt niemand ${card}.`,
  },
  costNothing: "Das Klopfen hat dich nichts gekostet.",
  putBack: (name, card) => `${name} hat ${card} zurückgelegt. Tippe darauf, um wieder zu klopfen.`,
  overtaken: (card) => `Knapp zu spät für ${card}. Für die neue Karte hast du nicht geklopft.`,
  notOpen: "Klopfen kannst du nur für eine gerade abgeworfene Karte.",
  refused: {
    no_claims: "An diesem Tisch wird ohne Klopfen gespielt.",
    too_late: "Knapp zu spät für diese Karte. Das Klopfen hat dich nichts gekostet.",
    own_discard: "Diese Karte hast du selbst abgeworfen.",
    on_turn: "Du bist selbst dran und brauchst nicht zu klopfen.",
    none_left: "Öfter darfst du in dieser Runde nicht klopfen.",
    waiting: "Du hast schon geklopft.",
    stock_low: "Der Talon reicht nicht mehr für eine Strafkarte, deshalb kann niemand klopfen.",
  },
  deeds: {
    claimed: (card) => `für ${card} geklopft`,
    claim_won: (card) => `${card} und eine Strafkarte bekommen`,
    claim_lapsed: (card) => `${card} nicht bekommen`,
  },
  knocks: "klopft",
  claiming: "hat geklopft",
  call: "Klopf, klopf!",
  claimsLeft: (n) => (n === 1 ? "darf noch einmal klopfen" : `darf noch ${n}-mal klopfen`),
  gets: (card, own) => `${own ? "Du bekommst" : "Bekommt"} ${card} und eine Strafkarte`,
  notWhenSlow: "Klopfen gibt es dann nicht: Die Karte bekäme immer, wer gerade zufällig online ist.",
  notAllowed: "Für diese Karte kannst du gerade nicht klopfen.",
};
