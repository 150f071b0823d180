// The choices of how the table looks, in German.

export default {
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
};
