// The words of results and score sheets, in German.

import { rewordable } from "../../../i18n/reword.js";

/** @type {typeof import("./en.js").default} */
export default rewordable("result", {
  whileAway: "Während du weg warst",
  lastResult: "Das letzte Ergebnis",
  finalScore: (points, rounds) => `${points} nach ${rounds === 1 ? "einer Runde" : `${rounds} Runden`}`,
  lastRound: (headline) => `Letzte Runde: ${headline}`,
  place: (n) => `Platz ${n}`,
  player: "Name",
  wentOut: "Schluss",
  cardsLeft: "Restkarten",
  round: "Runde",
  gain: "Punkte",
  starMeans: "hat Schluss gemacht",
  total: "Gesamt",
  matchEnds: (points, rounds) =>
    `Die Partie endet ${[points && `bei ${points} Punkten`, rounds && `nach Runde ${rounds}`].filter(Boolean).join(" oder ")}.`,
  wins: { lowest: "Wer am wenigsten hat, gewinnt.", highest: "Wer am meisten hat, gewinnt." },
  tieAtLimit: (names) =>
    `Das Limit ist erreicht, aber vorn steht es gleich: ${names}. Es geht weiter, bis jemand allein führt.`,
  nextRound: "Nächste Runde",
  youAreReady: "Du bist bereit",
  waitingFor: (names) => `Wir warten auf ${names}.`,
  dealIn: (n) => `Spätestens in ${n}\u00a0s wird gegeben.`,
  awayKeepSeats: (names, n) =>
    `${names} ${n === 1 ? "ist gerade nicht da und behält" : "sind gerade nicht da und behalten"} bei einer Revanche den Platz.`,
  rematch: "Revanche",
  wantRematch: (names) => `Lust auf Revanche: ${names}`,
  more: "Mehr",
  toLobby: "Spiel oder Plätze ändern",
  replayRound: (n) => `Runde ${n} noch einmal ansehen`,
});
