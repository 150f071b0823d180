"""Says a coach's sentences in the player's language."""

from rummy_bots.languages import LANGUAGES
from rummy_engine.core.cards import JOKER, Card, pretty

Sentences = dict[str, tuple[str, ...]]
"""By key, in the order of `LANGUAGES`. Where a sentence has a `|`, the first form is for n = 1."""

CARD_NAMES: Sentences = {"joker": ("Joker", "Joker"), "indices": ("JQKA", "BDKA")}


class Words:
    def __init__(self, sentences: Sentences, lang: str) -> None:
        self._sentences, self._place = sentences, LANGUAGES.index(lang)
        self._indices = str.maketrans("JQKA", CARD_NAMES["indices"][self._place])

    def say(self, key: str, **fields: str | int) -> str:
        forms = self._sentences[key][self._place].split("|")
        return forms[0 if fields.get("n") == 1 else -1].format(**fields)

    def cards(self, *cards: Card) -> str:
        joker = CARD_NAMES["joker"][self._place]
        return " ".join(joker if card == JOKER else pretty(card).translate(self._indices) for card in cards)
