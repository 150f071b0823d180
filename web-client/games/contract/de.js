// What Contract Rummy says at the table and about a result, in German.

const NUMBERS = ["keine", "eine", "zwei", "drei", "vier"];

/** @param {number} n */
const cards = (n) => `${NUMBERS[n] ?? n} ${n === 1 ? "Karte" : "Karten"}`;
/** @param {number} n */
const missing = (n) => (n === 1 ? "fehlt" : "fehlen");

/** @type {typeof import("./en.js").default} */
export default {
  contract: (contract, whole) => `Aufgabe: ${contract}${whole ? ", mit der ganzen Hand" : ""}`,
  outline: (kind, size) => `${size}er-${kind === "set" ? "Satz" : "Folge"}`,
  means: { set: "gleicher Wert", run: "gleiche Farbe" },
  short: (n) => `${NUMBERS[n]} ${missing(n)}`,
  complete: "✓ fertig",
  lacks: (kind, size, short, others) =>
    `${kind === "set" ? `Zum ${size}er-Satz` : `Zur ${size}er-Folge`} ${missing(short)} ${cards(short)}.${others ? ` Außerdem ${missing(others)} noch ${NUMBERS[others]} ${others > 1 ? "Auslagen" : "Auslage"}.` : ""}`,
  met: "Die Aufgabe ist erfüllt: Tippe auf „Auslegen“.",
  openOrDiscard: () => "Wähle die Karten für die Aufgabe oder eine zum Abwerfen.",
  selectContract: (contract) => `Ausgelegt wird genau die Aufgabe, auf einmal: ${contract}.`,
  followOn:
    "Eine Folge schließt direkt an die andere an. In einer Farbe müssen sie eine Lücke lassen oder sich überschneiden.",
  wholeHand: (n) =>
    `Die letzte Aufgabe braucht die ganze Hand: Es ${n === 1 ? "bliebe" : "blieben"} ${cards(n)} übrig.`,
  openFirst: "Anlegen und Joker tauschen geht erst, wenn deine Aufgabe liegt.",
  justOpened: "Du hast gerade erst ausgelegt. Anlegen darfst du ab deinem nächsten Zug.",
  noNewMelds: "Nach der Aufgabe legst du nichts Neues mehr aus. Leg an die Auslagen auf dem Tisch an.",
  selectToLayOff: "Wähle zuerst die Karten, die du anlegen willst.",
  fitsNowhere: (n) =>
    n === 1 ? "Diese Karte passt an keine Auslage." : "Diese Karten passen nicht alle an eine Auslage.",
  layKey: "Die Aufgabe auslegen oder anlegen",
  pointer: "Sammle, was die Umrisse zeigen. Wähle oder gruppiere Karten, dann füllen sie sich.",
  inRound: (round, contract) => `Aufgabe in Runde ${round}: ${contract}.`,
};
