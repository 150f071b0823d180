// The words of the offer to install the page, in German.

/** @type {typeof import("./en.js").default} */
export default {
  offer: "Leg dir Rummy Table auf den Startbildschirm, dann bist du mit einem Tipp im Spiel.",
  onIphone: "Tippe auf „Teilen“ und dann auf „Zum Home-Bildschirm“.",
  bringTable: "Fehlt dort dieser Tisch, füg deinen persönlichen Link in das Feld für Codes ein.",
  install: "Installieren",
  no: "Nein, danke",
};
