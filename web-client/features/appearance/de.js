// The choices of how the table looks, in German.

export default {
  title: "Karten und Tisch",
  size: "Kartengröße",
  deck: "Motiv auf großen Karten",
  back: "Rückseite",
  felt: "Tischtuch",
  options: {
    small: "Klein",
    medium: "Mittel",
    large: "Groß",
    pictures: "Ganzes Bild",
    plain: "Große Zeichen",
    red: "Rot",
    blue: "Blau",
    green: "Grün",
    black: "Schwarz",
    wine: "Weinrot",
    slate: "Schiefer",
  },
};
