"""Reads what the coach says as a player would, from its text, and finds the check for each sentence."""

import re
from dataclasses import dataclass

from rummy_engine.match import Match, apply

CARD = r"(?:(?:10|[2-9AJQK])[♣♦♥♠]|Joker)"
CARDS = rf"{CARD}(?: {CARD})*"
SUITS = str.maketrans("♣♦♥♠", "CDHS")


def read_card(text):
    return "JK" if text == "Joker" else text.replace("10", "T").translate(SUITS)


def read_cards(text):
    return tuple(map(read_card, text.split()))


def read_number(text):
    return 1 if text.lower() == "one" else int(text)


FIELDS = {
    "card": (CARD, read_card),
    "other": (CARD, read_card),
    "cards": (CARDS, read_cards),
    "melds": (rf"{CARDS}(?: \+ {CARDS})*", lambda text: tuple(map(read_cards, text.split(" + ")))),
    "n": (r"-?\d+|[Oo]ne", read_number),
    "m": (r"-?\d+|[Oo]ne", read_number),
}


@dataclass
class Case:
    """Advice, and the true position that it was given in."""

    match: Match
    seat: int
    events: tuple
    actions: tuple
    reason: str
    ask: object
    """Gives the case of the hint in another position, from a match and its events."""
    played: tuple = ()
    """For a mark: what the seat did instead, to the end of its turn."""
    kind: str | None = None

    def after(self, actions):
        """The match after the seat has made these actions."""
        return self._made(actions)[0]

    def next_hint(self):
        """The case that follows when the seat does as advised and asks again."""
        return self.ask(*self._made(self.actions))

    def _made(self, actions):
        match, events = self.match, tuple(self.events)
        for action in actions:
            match, happened = apply(match, self.seat, action)
            events += happened
        return match, events


class Claims:
    """A game's checks: one for each sentence, and some for every piece of advice."""

    def __init__(self):
        self.sentences, self.rules, self.reasons = {}, [], set()

    def says(self, sentence):
        """Registers the check of a sentence. `{card}` and the other FIELDS arrive parsed; `(s)` is an optional s."""
        pattern = re.escape(sentence).replace(r"\(s\)", "s?")
        for name, (shape, _) in FIELDS.items():
            pattern = pattern.replace(rf"\{{{name}\}}", f"(?P<{name}>{shape})")

        def register(check):
            self.sentences[sentence] = re.compile(pattern), check
            return check

        return register

    def beats(self, sentence):
        """As `says`, for a sentence that says why a mark's move beats the one played. Every mark needs one."""
        self.reasons.add(sentence)
        return self.says(sentence)

    def always(self, check):
        self.rules.append(check)
        return check

    def check(self, case):
        """Checks all that the case says, and gives the sentences that it met."""
        met = set()
        for rule in self.rules:
            rule(case)
        for said in sentences_of(case.reason):
            found = [(name, match) for name, (shape, _) in self.sentences.items() if (match := shape.fullmatch(said))]
            assert len(found) == 1, f"{len(found)} checks for: {said}"
            ((name, match),) = found
            fields = {field: FIELDS[field][1](text) for field, text in match.groupdict().items()}
            self.sentences[name][1](case, **fields)
            met.add(name)
        assert not case.kind or met & self.reasons, "The mark does not say why its move is better."
        return met


def sentences_of(text):
    return re.split(r"(?<=\.) ", text)


def figures(text):
    """The cards and numbers of each sentence, in English or German. Both spell out a 1."""
    english = re.sub(r"([BD])(?=[♣♦♥♠])", lambda index: {"B": "J", "D": "Q"}[index[1]], text)
    return [sorted(re.findall(r"\w+[♣♦♥♠]|\d+", sentence)) for sentence in sentences_of(english)]
