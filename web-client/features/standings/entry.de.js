/** @type {typeof import("./entry.en.js").default} */
export default {
  standings: "Rangliste",
  ownResults: "Deine Bilanz gegen Bots",
  levels: { easy: "Leichte Bots", hard: "Starke Bots", expert: "Experten-Bots" },
  struck: "Diese Partie wurde gestrichen und zählt für niemanden.",
  botWon: "Ein Bot hat gewonnen, also bekommt in der Rangliste niemand einen Sieg.",
  you: {
    cameTooLate: "Du hast weniger als die Hälfte der Runden gespielt. Der Sieg zählt deshalb nicht in der Rangliste.",
    nthWin: (wins, matches) =>
      wins === 1 ? "Dein erster Sieg hier." : `Du hast hier jetzt ${wins} von ${matches} Partien gewonnen.`,
    drawsLevel: "Du ziehst nach Siegen gleich.",
    takesLead: "Du hast jetzt die meisten Siege.",
  },
  other: (name) => ({
    cameTooLate: `${name} hat weniger als die Hälfte der Runden gespielt. Der Sieg zählt deshalb nicht in der Rangliste.`,
    nthWin: (wins, matches) =>
      wins === 1
        ? `Der erste Sieg hier für ${name}.`
        : `${name} hat hier jetzt ${wins} von ${matches} Partien gewonnen.`,
    drawsLevel: `${name} zieht nach Siegen gleich.`,
    takesLead: `${name} hat jetzt die meisten Siege.`,
  }),
  inARow: (n) => `Das sind ${n} Siege in Folge.`,
  against: (bots, wins, matches) =>
    `${bots}: Du hast ${wins} von ${matches} ${matches === 1 ? "Partie" : "Partien"} gewonnen.`,
};
