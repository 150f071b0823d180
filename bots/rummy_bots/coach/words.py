"""Says a coach's sentences in the player's language."""

from rummy_engine.cards import JOKER, Card, pretty

Sentences = dict[str, tuple[str, str]]
"""By key, in English and German. Where a sentence has a `|`, the first form is for n = 1."""

_GERMAN_INDICES = str.maketrans("JQ", "BD")


class Words:
    def __init__(self, sentences: Sentences, lang: str) -> None:
        self._sentences, self._german = sentences, lang == "de"

    def say(self, key: str, **fields: str | int) -> str:
        forms = self._sentences[key][self._german].split("|")
        return forms[0 if fields.get("n") == 1 else -1].format(**fields)

    def cards(self, *cards: Card) -> str:
        return " ".join(
            pretty(card).translate(_GERMAN_INDICES) if self._german and card != JOKER else pretty(card)
            for card in cards
        )
