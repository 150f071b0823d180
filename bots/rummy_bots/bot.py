"""What a bot is."""

from collections.abc import Sequence
from typing import Protocol, runtime_checkable

from rummy_engine import Action, Event, View


class Bot(Protocol):
    def choose(self, view: View, events: Sequence[Event], seed: int) -> Sequence[Action]:
        """One or more actions, to be played in order: a draw, or the rest of the turn.

        Asked only on the seat's turn, and again when they are used up. `events` are the round's, from the deal on.
        The answer depends on these three arguments alone.
        """


@runtime_checkable
class OffTurnBot(Bot, Protocol):
    """A bot that also claims discards. One without this method is never asked out of turn."""

    def off_turn(self, view: View, events: Sequence[Event], seed: int) -> Action | None:
        """One of `view.legal`, or None to let the chance go. Asked once for each chance."""


def aside_of(bot: Bot, view: View, events: Sequence[Event], seed: int) -> Action | None:
    """What any bot does out of turn."""
    return bot.off_turn(view, events, seed) if isinstance(bot, OffTurnBot) else None


def is_list_of_actions(answer: object) -> bool:
    """Whether `choose` has answered as it must."""
    return isinstance(answer, Sequence) and bool(answer) and all(isinstance(each, Action) for each in answer)
