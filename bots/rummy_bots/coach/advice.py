"""What a game's coach is given, and what it answers."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

from msgspec import Struct

from rummy_bots.coach.words import Sentences, Words
from rummy_engine import Action, Event, Undo, View

MOST_MARKS = 3
# An estimate is itself uncertain by a point or two.
LEAST_COST = 3


class Hint(Struct, frozen=True):
    actions: tuple[Action, ...]
    reason: str


class Mark(Struct, frozen=True):
    """`better` can be played in place of the actions from `step` on. `cost` is an estimate, in points."""

    step: int
    kind: str
    cost: int
    better: tuple[Action, ...]
    reason: str


class Moment(NamedTuple):
    """One action of a seat, with all that the seat knew just before it."""

    step: int
    view: View
    events: Sequence[Event]
    action: Action


def lasting(moments: Sequence[Moment]) -> list[Moment]:
    """Without the undos, and without what they took back."""
    kept: list[Moment] = []
    for moment in moments:
        kept = kept[:-1] if moment.action == Undo() else [*kept, moment]
    return kept


class Coach(Protocol):
    """A game's module `coach`. Each sentence must be true of the position, as tests/bots/test_truth.py checks."""

    SENTENCES: Sentences

    def hint(self, view: View, events: Sequence[Event], words: Words) -> Hint:
        """The seat's draw or the rest of its turn. Off turn, where it has an aside: that, or no action."""

    def marks(self, moments: Sequence[Moment], words: Words) -> Iterable[Mark]:
        """For one aside of a seat, or its actions in a turn, which somebody else may have begun or finished."""
