"""Rounds in which a learner plays against `hard`, kept as chains of the positions that it chose."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple, Protocol

from rummy_bots.bot import aside_of
from rummy_bots.choices import Choice, Estimate, best_of
from rummy_bots.levels import LEVELS
from rummy_engine import Action, Event
from rummy_engine.core.result import Result
from rummy_engine.match import Applied, Match, apply, off_turn
from rummy_engine.view import view

LEARNER = 0


class Chain(NamedTuple):
    """Positions in the order of play. Without an `outcome`, the last is the best choice, where the learner explored."""

    choices: list[Choice]
    outcome: Sequence[float] | None


class Course(Protocol):
    """What is particular to one game's training."""

    scale: Sequence[float]  # of each estimate, so that all weigh about as they matter
    hidden: Sequence[int]
    estimate: Estimate

    def deal(self, luck: Random) -> Applied:
        """A round to practise."""

    def choices(self, match: Match, events: Sequence[Event], chains: list[Chain]) -> list[Choice]:
        """The learner's choices, on turn or off. One without features is not learnt from. It may add chains."""

    def explored(self, choices: list[Choice], luck: Random) -> Choice:
        """Mostly the best choice."""

    def outcome(self, result: Result) -> Sequence[float]:
        """What the network should have estimated."""

    def refit(self) -> dict[str, object]:
        """Learns whatever it learns beside the network, and gives that for the file."""


def practise(course: Course, luck: Random, chains: list[Chain]) -> Result:
    """Plays one round, and adds its chains."""
    match, dealt = course.deal(luck)
    events, chosen, hard = list(dealt), list[Choice](), LEVELS["hard"]

    def learners(match: Match, events: Sequence[Event]) -> Sequence[Action]:
        choices = course.choices(match, events, chains)
        best, choice = best_of(choices), course.explored(choices, luck)
        if choice is not best and chosen:
            chains.append(Chain([*chosen, best], None))
            chosen.clear()
        if choice.features:
            chosen.append(choice)
        return choice.actions

    def asides(match: Match, events: Sequence[Event], seat: int) -> Sequence[Action]:
        if seat == LEARNER:
            return learners(match, events)
        return [aside] if (aside := aside_of(hard, view(match, seat), (), 0)) else []

    def make(seat: int, actions: Sequence[Action]) -> None:
        nonlocal match
        for action in actions:
            match, happened = apply(match, seat, action)
            events.extend(happened)

    while match.round.result is None:
        before, known, seat = match, tuple(events), match.round.turn
        make(
            seat,
            learners(match, events) if seat == LEARNER else hard.choose(view(match, seat), (), luck.getrandbits(32)),
        )
        # Asides are chosen as before the draw, but only by those who would win them, so that none is wasted.
        for other in sorted(off_turn(before), key=lambda other: (other - seat) % len(match.scores)):
            if before.round.phase == "draw" and other in off_turn(match):
                make(other, asides(before, known, other))
    if chosen:
        chains.append(Chain(chosen, course.outcome(match.round.result)))
    return match.round.result
