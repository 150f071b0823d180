"""Rounds in which a learner plays against `hard`, kept as chains of the positions that it chose."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple, Protocol

from rummy_bots.choices import Choice, Estimate, best_of
from rummy_bots.levels import LEVELS
from rummy_engine import Event
from rummy_engine.core.result import Result
from rummy_engine.core.rules import Rules
from rummy_engine.match import Match, apply, start
from rummy_engine.view import view

LEARNER = 0


class Chain(NamedTuple):
    """Positions in the order of play. Without an `outcome`, the last is the best choice, where the learner explored."""

    choices: list[Choice]
    outcome: Sequence[float] | None


class Course(Protocol):
    """What is particular to one game's training."""

    rules: Rules
    tables: Sequence[int]  # numbers of seats, drawn by lot
    scale: Sequence[float]  # of each estimate, so that all weigh about as they matter
    hidden: Sequence[int]
    estimate: Estimate

    def choices(self, match: Match, events: Sequence[Event], chains: list[Chain]) -> list[Choice]:
        """The learner's choices. It may add chains of its own."""

    def explored(self, choices: list[Choice], luck: Random) -> Choice:
        """Mostly the best choice."""

    def outcome(self, result: Result) -> Sequence[float]:
        """What the network should have estimated."""

    def refit(self) -> dict[str, object]:
        """Learns whatever it learns beside the network, and gives that for the file."""


def practise(course: Course, luck: Random, chains: list[Chain]) -> Result:
    """Plays one round, and adds its chains."""
    match, dealt = start(course.rules, luck.choice(course.tables), luck.randbytes(32))
    events, chosen = list(dealt), list[Choice]()
    while match.round.result is None:
        seat = match.round.turn
        if seat == LEARNER:
            choices = course.choices(match, events, chains)
            best, choice = best_of(choices), course.explored(choices, luck)
            if choice is not best and chosen:
                chains.append(Chain([*chosen, best], None))
                chosen = []
            chosen.append(choice)
        for action in (
            choice.actions if seat == LEARNER else LEVELS["hard"].choose(view(match, seat), (), luck.getrandbits(32))
        ):
            match, happened = apply(match, seat, action)
            events += happened
    if chosen:
        chains.append(Chain(chosen, course.outcome(match.round.result)))
    return match.round.result
