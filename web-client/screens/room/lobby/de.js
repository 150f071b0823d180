// The lobby's words, in German.

/** @type {typeof import("./en.js").default} */
export default {
  hello: (name) => `Hallo, ${name}!`,
  scanToJoin: "Spiel mit!",
  seats: (n) => `${n} Plätze`,
  addSeat: "Platz dazu",
  removeSeat: "Platz weg",
  changeGame: "Spiel wechseln",
  tooMany: (game, n) => `${game} hat ${n} Plätze`,
  tooManyWhy: (names, n) =>
    `Am Tisch sitzen ${names}, deshalb bleibt es beim bisherigen Spiel. Wechseln geht, sobald ${n === 1 ? "jemand aussetzt und zuschaut" : `${n} von euch aussetzen und zuschauen`}: Tippe dazu auf einen Platz. Oder macht einen zweiten Tisch auf.`,
  start: "Starten",
  startWithBots: (n) => (n === 1 ? "Mit 1 Bot starten" : `Mit ${n} Bots starten`),
  startWithoutBots: "Ohne Bots starten",
  startWithMoreBots: (n) => (n === 1 ? "Mit einem weiteren Bot starten" : `Mit ${n} weiteren Bots starten`),
  startWithoutMoreBots: "Ohne weitere Bots starten",
  leftOut: (names, n) => `${names} ${n === 1 ? "ist nicht da und spielt" : "sind nicht da und spielen"} nicht mit.`,
};
