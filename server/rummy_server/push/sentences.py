"""What a notification says, in each language."""

from rummy_bots.languages import Language
from rummy_server.room.draft import Notification

_SENTENCES: dict[Language, dict[str, str]] = {
    "en": {
        "turn": "{name}, it’s your turn.",
        "nudge": "{name}, it’s your turn. {about} is waiting.",
        "match_over": "The match is over. {about} won.",
        "won": "{name}, you won the match!",
        "ended": "{about} ended the match early.",
        "took_host": "{about} is now the host, since the last one has long been away.",
        "ask": "{about} is asking for a seat.",
        "start": "{about} is waiting for you to start the game.",
        "rematch": "{about} would like a rematch.",
        "someone": "Someone",
    },
    "de": {
        "turn": "{name}, du bist dran.",
        "nudge": "{name}, du bist dran. {about} wartet.",
        "match_over": "Die Partie ist zu Ende. {about} hat gewonnen.",
        "won": "{name}, du hast die Partie gewonnen!",
        "ended": "{about} hat die Partie vorzeitig beendet.",
        "took_host": "{about} ist jetzt Gastgeber, weil der bisherige lange nicht da war.",
        "ask": "{about} bittet um einen Platz.",
        "start": "{about} wartet darauf, dass du das Spiel startest.",
        "rematch": "{about} möchte eine Revanche.",
        "someone": "Jemand",
    },
}


def sentence(notification: Notification, lang: Language) -> str:
    sentences, name, about = _SENTENCES[lang], notification.person.name, notification.about
    key: str = notification.why
    if key == "turn" and about:
        key = "nudge"
    elif key == "match_over" and about == name:
        key = "won"
    return sentences[key].format(name=name, about=about or sentences["someone"])
