"""500 Rum's training: what the seat will yet gain in the round, and what the others will."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from bots.training.practice import LEARNER, Chain
from rummy_bots.choices import Choice, Estimate, best_of
from rummy_bots.games.rum500.expert import Judge
from rummy_bots.network import Features
from rummy_engine import Event
from rummy_engine.core.result import Result
from rummy_engine.games.rum500.rules import RUM500
from rummy_engine.match import Applied, Match, start
from rummy_engine.view import view

_TABLES = (2, 3, 3, 3, 3, 3, 3, 4, 4, 5)  # numbers of seats, drawn by lot
_STRAYS = 0.08


def _half_the_hand(features: Features) -> Sequence[float]:
    """The first guess: a card that is held costs a little, unless it may meld."""
    held, outs = features[3], features[7]
    return 10 * outs - 0.3 * held, 0


class Rum500Course:
    scale: Sequence[float] = (30, 30)
    hidden: Sequence[int] = (32, 16)

    def __init__(self) -> None:
        self.estimate: Estimate = _half_the_hand

    def deal(self, luck: Random) -> Applied:
        return start(replace(RUM500, match_points=None, match_rounds=30), luck.choice(_TABLES), luck.randbytes(32))

    def choices(self, match: Match, events: Sequence[Event], chains: list[Chain]) -> list[Choice]:
        """In practice only the round's points count."""
        choices = Judge(view(match, LEARNER), events, self.estimate).choices()
        return [choice._replace(merit=choice.points) for choice in choices]

    def explored(self, choices: list[Choice], luck: Random) -> Choice:
        return luck.choice(choices) if luck.random() < _STRAYS else best_of(choices)

    def outcome(self, result: Result) -> Sequence[float]:
        own = result.gains[LEARNER]
        return own, (sum(result.gains) - own) / (len(result.gains) - 1)

    def refit(self) -> dict[str, object]:
        return {}
