"""What a bot is."""

from collections.abc import Sequence
from typing import Protocol

from rummy_engine import Action, Event, View


class Bot(Protocol):
    def choose(self, view: View, events: Sequence[Event], seed: int) -> Sequence[Action]:
        """One or more actions, to be played in order: a draw, or the rest of the turn.

        Asked only on the seat's turn, and again when they are used up. `events` are the round's, from the deal on.
        The answer depends on these three arguments alone.
        """
