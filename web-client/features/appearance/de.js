// The choices of how the table looks, in German.

import { rewordable } from "../../i18n/reword.js";

export default rewordable("looks", {
  title: "Karten und Tisch",
  size: "Kartengröße",
  back: "Rückseite",
  felt: "Tischtuch",
  options: {
    small: "Klein",
    medium: "Mittel",
    large: "Groß",
    red: "Rot",
    blue: "Blau",
    green: "Grün",
    black: "Schwarz",
    wine: "Weinrot",
    slate: "Schiefer",
  },
});
