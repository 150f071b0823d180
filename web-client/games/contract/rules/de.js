// Contract Rummy's switches in German.

import shared from "../../parts/switches.de.js";
import names from "../names.de.js";

/** @import {SwitchWords} from "../../../features/house-rules/switches.js" */

/** @param {string} contract */
const named = (contract) => names.long(contract.replaceAll("R", "").length, contract.replaceAll("S", "").length);

/** @type {Record<string, SwitchWords>} */
const switches = {
  contracts: {
    title: "Die Runden",
    label: (all) => (all.includes("-") ? `${all.split("-").length} Aufgaben` : "1 Aufgabe"),
    says: (all) => `Die Aufgaben, Runde für Runde: ${all.split("-").map(named).join("; ")}.`,
  },
  last_whole_hand: {
    title: "Die letzte Aufgabe",
    values: {
      true: ["Mit der ganzen Hand", "Die letzte Aufgabe legst du mit der ganzen Hand aus, ohne abzuwerfen."],
      false: ["Wie die anderen", "Die letzte Aufgabe legst du aus wie die anderen: Karten dürfen übrig bleiben."],
    },
  },
  lay_off_at_once: {
    title: "Anlegen nach dem Auslegen",
    values: {
      false: ["Ab dem nächsten Zug", "Anlegen darfst du ab dem Zug nach deiner Auslage."],
      true: ["Sofort", "Anlegen darfst du, sobald deine Aufgabe liegt."],
    },
  },
  ...shared,
  hand_size: {
    title: "Karten auf der Hand",
    label: (n) => (n === "by_contract" ? "Nach Aufgabe" : `${n}`),
    says: (n) =>
      n === "by_contract"
        ? "Alle bekommen 10 Karten, oder 12, wenn die Aufgabe mehr als 8 braucht."
        : `Alle bekommen ${n} Karten.`,
  },
  jokers: {
    title: "Joker je Kartenspiel",
    label: String,
    says: (n) => (n ? `Jedes Kartenspiel hat ${["einen", "zwei", "drei"][n - 1]} Joker.` : "Gespielt wird ohne Joker."),
  },
};

/** @type {typeof import("./en.js").default} */
export default {
  switches,
  groups: { contracts: "Aufgaben", cards: "Karten und Wertung" },
  notes: { oneLeft: "eine Karte bleibt übrig", sameTurn: "im Zug der Auslage", outOfTurn: "nehmen, ohne dran zu sein" },
  list: {
    whole: "Ganze Partie: sieben Runden",
    short: "Kurze Partie: drei Runden",
    kinds: { S: "3er-Sätze", R: "4er-Folgen" },
    fewer: { S: "Ein Satz weniger", R: "Eine Folge weniger" },
    more: { S: "Ein Satz mehr", R: "Eine Folge mehr" },
    earlier: "Früher spielen",
    later: "Später spielen",
    remove: "Entfernen",
    add: "Runde hinzufügen",
  },
};
