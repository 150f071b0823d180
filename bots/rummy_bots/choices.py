"""What an expert with a network chooses from."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rummy_bots.network import Features
from rummy_engine import Action

Estimate = Callable[[Features], Sequence[float]]
"""What a network expects of the rest of the round, from the features of a position."""


class Choice(NamedTuple):
    """Actions, the position that they lead to, and what that is worth."""

    actions: tuple[Action, ...]
    features: Features
    points: float  # expected of this round, over the others
    merit: float  # for the match; the expert takes the highest
    banked: tuple[float, ...] = ()  # the part of each estimate that is certain, and so left out of it


def best_of(choices: Sequence[Choice]) -> Choice:
    return max(choices, key=lambda choice: choice.merit)
