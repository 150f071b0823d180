// The page's words in German.

import { rewordable } from "./reword.js";

/** @type {Record<string, string>} */
const RANKS = { A: "Ass", T: "10", J: "Bube", Q: "Dame", K: "König" };
/** @type {Record<string, string>} */
const SUITS = { C: "Kreuz", D: "Karo", H: "Herz", S: "Pik" };
/** @param {string} code */
const card = (code) => (code === "JK" ? "Joker" : `${SUITS[code[1]]} ${RANKS[code[0]] ?? code[0]}`);

/** @type {typeof import("./en.js").default} */
export default rewordable("page", {
  language: "Deutsch",
  title: "Rummy Table",
  close: "Schließen",
  cancel: "Lieber nicht",
  proceed: "Weiter",
  you: "Du",
  player: "Spieler",
  seconds: (n) => `${n}\u00a0s`,

  // Cards
  joker: "Joker",
  card,
  index: (rank) => ({ T: "10", J: "B", Q: "D" })[rank] ?? rank,
  jokerFor: (cards) => `Joker für ${cards.join(" oder ")}`,
  cards: (n) => (n === 1 ? "1 Karte" : `${n} Karten`),

  // The start page and the door
  game: "Spiel",
  withHouseRules: (game) => `${game} mit Hausregeln`,
  bots: "Bots",
  levels: { easy: "Leicht", hard: "Stark", expert: "Experte" },
  yourName: "Dein Name",
  howToPlay: "Spielanleitung",
  takeSeat: "Mitspielen",
  askSeat: "Um einen Platz bitten",
  startPage: "Startseite",

  // The lobby
  lobby: "Vor dem Spiel",
  roomCode: "Tischcode",
  players: "Am Tisch",
  away: "nicht da",
  share: "Teilen",
  botOfLevel: (level) => `Bot: ${level}`,
  pace: "Tempo der Bots",
  paces: { slow: "Gemütlich", normal: "Normal", fast: "Flott", instant: "Sofort" },
  houseRules: "Hausregeln",

  // Seats and watchers
  reactions: {
    thumbs_up: "Gut gespielt",
    applause: "Bravo",
    laugh: "Haha",
    wow: "Oha",
    oops: "Hoppla",
    hurry: "Wir warten",
  },

  // The table
  round: (n) => `Runde ${n}`,
  yourTurn: "Du bist dran",
  melds: "Auslagen",

  // The log
  log: "Seit deinem letzten Zug",

  points: (n) => (n === 1 ? "1 Punkt" : `${n} Punkte`.replace("-", "−")),

  // Refusals
  errors: {
    not_your_turn: "Du bist noch nicht dran.",
    wrong_phase: "Zieh zuerst eine Karte.",
    card_not_held: "Diese Karte hast du nicht auf der Hand.",
    invalid_meld: "Diese Karten sind weder Satz noch Folge.",
    ambiguous_meld: "Das geht auf mehrere Arten. Wähle eine.",
    no_such_meld: "Diese Auslage liegt nicht mehr auf dem Tisch.",
    does_not_fit: "Das passt nicht an diese Auslage.",
    nothing_to_undo: "Es gibt nichts zurückzunehmen.",
    draw_not_allowed: "Du darfst jetzt nicht aufnehmen. Zieh vom Talon.",
    must_keep_discard: "Behalte eine Karte zum Abwerfen.",
    discard_not_allowed: (details) => `${card(details.card)} darfst du nach diesen Regeln jetzt nicht abwerfen.`,
    no_such_action: "Diesen Zug gibt es in diesem Spiel nicht.",
    stale_step: "Am Tisch hat sich etwas getan. Schau noch einmal hin.",
    bad_rules: ({ why, seats }) =>
      ({
        too_few_cards: `Mit diesen Regeln reichen die Karten nicht für ${seats} Personen.`,
        seats: `Dieses Spiel ist nicht für ${seats} Personen.`,
        no_limit: "Eine Partie braucht eine Punkte- oder Rundengrenze.",
      })[String(why)] ?? "Diese Regeln enthalten eine Einstellung, die der Tisch nicht kennt.",
    no_such_room: "Einen Tisch mit diesem Code gibt es nicht. Prüfe ihn oder bitte um einen neuen Link.",
    room_full: "Es ist kein Platz frei.",
    bad_token: "Dieser Platz ist nicht mehr deiner.",
    bad_code: "Dieser Einmalcode ist falsch, benutzt oder abgelaufen.",
    bad_name: "Ein Name hat 1 bis 24 Zeichen und muss sichtbar sein.",
    bad_password: "Das Passwort stimmt nicht.",
    already_in_room: "Du bist schon an einem Tisch.",
    not_in_room: "Du bist an keinem Tisch.",
    not_seated: "Dafür brauchst du einen Platz am Tisch.",
    not_host: "Das kann nur der Gastgeber.",
    no_such_person: "Diese Person ist nicht mehr da. Es wurde nichts geändert.",
    removed: "Du wurdest von diesem Tisch entfernt.",
    room_closed: "Dieser Tisch ist für Neue geschlossen.",
    face_taken: "Dieses Gesicht hat schon jemand.",
    wrong_status: ({ why }) =>
      why === "asides"
        ? "Beim Spiel über Tage gibt es kein Klopfen. Es kann deshalb erst nach dieser Partie beginnen."
        : why === "daily"
          ? "Das Blatt des Tages ist für alle gleich. Das lässt sich deshalb nicht ändern."
          : "Das geht gerade nicht.",
    bad_seat: "Mit diesem Platz geht das nicht.",
    seat_taken: ({ people, why }) =>
      ({
        hand: "Die Karten dieser Runde werden in einem anderen Browser gespielt. Versuch es danach noch einmal.",
        both_here: "Beide sind gerade da. Erst muss eine der beiden Seiten geschlossen werden.",
      })[String(why)] ??
      (people ? `Am Tisch sitzen ${people} Leute. Erst muss jemand aussetzen.` : "Dieser Platz ist besetzt."),
    too_few_players: ({ why }) =>
      why === "nobody_seated" ? "Erst muss jemand Platz nehmen." : "Eine Partie braucht mindestens zwei.",
    no_such_ask: "Diese Anfrage gilt nicht mehr.",
    stale_hash: "Die Karten sind schon gemischt.",
    hints_off: "An diesem Tisch sind Tipps ausgeschaltet.",
    no_such_match: "Diese Partie lässt sich nicht mehr abspielen.",
    unknown_push_service: "Dieser Server kennt den Mitteilungsdienst deines Browsers nicht.",
    no_such_round: "Diese Runde ist noch nicht zu Ende gespielt.",
    bad_text: "Eine Nachricht hat 1 bis 300 Zeichen.",
    bad_message: "Der Server konnte das nicht lesen. Ist es zu lang?",
    rate_limited: ({ why }) =>
      ({
        chat_full: "Der Chat ist bis zur nächsten Partie voll.",
        turn_too_long: "Das war genug Hin und Her für einen Zug. Spiel ihn ohne weiteren Tausch zu Ende.",
        match_too_long:
          "Diese Partie ist zu lang zum Speichern. Der Gastgeber kann sie im Menü unter „Tisch einstellen“ abbrechen.",
      })[String(why)] ?? "Das war zu viel auf einmal. Warte einen Moment.",
    server_full: ({ why }) =>
      ({
        store: "Auf diesem Server ist gerade kein Platz für neue Tische. Bestehende Tische spielen weiter.",
        address: "Aus deinem Netz wurden zu viele Tische eröffnet. Lösch einen oder versuch es später noch einmal.",
      })[String(why)] ?? "Der Server ist voll. Bitte versuch es später noch einmal.",
    not_worked_out: "Der Server konnte das nicht rechtzeitig berechnen. Bitte versuch es noch einmal.",
    unreadable_room:
      "Die gespeicherten Daten dieses Tischs sind beschädigt. Wer den Server betreibt, kann sie aus einer Sicherung zurückholen.",
    unavailable:
      "Die Verbindung war unterbrochen, oder der Server kann gerade nicht speichern. Bitte versuch es noch einmal.",
    newer_format: "Dieser Tisch braucht eine neuere Version des Servers.",
    internal: "Etwas ist schiefgegangen. Bitte versuch es noch einmal.",
  },
  watcher: "Zuschauer",
  watches: "schaut zu",
  understood: "OK",
});
