/** @type {typeof import("./lazy.en.js").default} */
export default {
  loading: "Wird geladen. Es geht weiter, sobald die Verbindung es zulässt.",
};
