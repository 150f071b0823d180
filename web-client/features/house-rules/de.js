// The words of the editor and of links in German, with the switches that every game has.

/** @import {SwitchWords} from "./switches.js" */

/** @param {number} n @param {string} one @param {string} ending of the plural */
const count = (n, one, ending) => `${n} ${one}${n === 1 ? "" : ending}`;

/** @type {Record<string, SwitchWords>} */
const switches = {
  match_points: {
    title: "Punktgrenze der Partie",
    label: (n) => (n ? `${n} Punkte` : "Keine Grenze"),
    says: (n) => (n ? `Die Partie endet, sobald jemand ${n} Punkte hat.` : "Es gibt keine Punktgrenze."),
  },
  match_rounds: {
    title: "Runden je Partie",
    label: (n) => (n ? count(n, "Runde", "n") : "Keine Grenze"),
    says: (n) =>
      n ? `Die Partie endet spätestens nach ${count(n, "Runde", "n")}.` : "Die Zahl der Runden ist nicht begrenzt.",
  },
};

/** @type {typeof import("./en.js").default} */
export default {
  switches,
  differences: (preset) => `Abweichungen von „${preset}“`,
  unchanged: (preset) => `${preset}, ohne Änderungen.`,
  cutLink: "Dieser Link zu Hausregeln ist abgeschnitten und wurde nicht übernommen. Lass dir den ganzen Link schicken.",
  unknownInLink: (rule) =>
    `Die Regeln aus dem Link wurden nicht übernommen: „${rule}“ kennt dieser Tisch nicht. Vielleicht ist der Link abgeschnitten.`,
  unplayableLink: (why) => `Die Regeln aus dem Link wurden nicht übernommen. ${why}`,
  title: "Hausregeln",
  startFrom: "Grundregeln",
  changes: (n) => count(n, "Änderung", "en"),
  reset: (label) => `Zurücksetzen: ${label}`,
  range: (from, to) => `Gib eine ganze Zahl von ${from} bis ${to} ein, oder wähle einen Wert.`,
  usualValues: "Übliche Werte",
  unusedChanges: "Deine Änderungen gelten noch nicht",
  unusedMeans: "Am Tisch bleibt es bei den alten Regeln, bis du die neuen übernimmst.",
  keepEditing: "Weiter bearbeiten",
  dropChanges: "Änderungen verwerfen",
  restored: "Hier sind deine Änderungen von vorhin. Sie gelten noch nicht.",
  use: "Übernehmen",
  keepOrShare: "Merken oder teilen",
  yours: "Deine Regeln",
  name: "Name für diese Regeln",
  nameExample: "Omas Regeln",
  nameMissing: "Gib den Regeln zuerst einen Namen.",
  keep: "Merken",
  replace: "Ersetzen",
  kept: (name) => `„${name}“ ist in diesem Browser gespeichert.`,
  link: "Link zu diesen Regeln",
  copy: "Link kopieren",
  copied: "Der Link ist kopiert.",
  copyYourself: "Kopiere den markierten Link.",
  delete: "Löschen",
  deleteNamed: (name) => `„${name}“ löschen`,
  deleteMeans: "Die Regeln verschwinden aus diesem Browser. Links dazu funktionieren weiter.",
  allowed: "Erlaubt:",
  forbidden: "Nicht erlaubt:",
};
