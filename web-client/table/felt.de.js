// The words on the seats, piles and melds, in German.

import { rewordable } from "../i18n/reword.js";

/** @type {typeof import("./felt.en.js").default} */
export default rewordable("felt", {
  table: "Der Tisch",
  onTurn: "am Zug",
  standIn: "Bot",
  only: (n) => (n === 1 ? "nur noch 1 Karte" : `nur noch ${n} Karten`),
  points: (n) => (n === 1 ? "1 Punkt" : `${n} Punkte`),
  penalties: (n) => (n === 1 ? "1 Minuspunkt" : `${n} Minuspunkte`),
  nearlyOut: (n) => (n === 1 ? "Letzte Karte!" : `Noch ${n} Karten!`),
  cardsShort: (n) => (n === 1 ? "Karte" : "Karten"),
  pointsShort: " P.",
  stock: "Talon",
  discardPile: "Ablagestapel",
  empty: "leer",
  melds: "Auslagen",
  noMelds: "Noch nichts ausgelegt",
  meldsAre: "Ausgelegt wird ab drei Karten: ein Satz gleicher Werte oder eine Folge in einer Farbe.",
  meldOf: (kind, name, cards) => `${kind === "set" ? "Satz" : "Folge"}${name ? ` von ${name}` : ""}: ${cards}`,
  laidBy: (card, name) => `${card} zählt für ${name}`,
  more: (n) => `noch ${n}`,
});
