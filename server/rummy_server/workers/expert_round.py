"""The day's deal with the expert in the person's seat, played as a room would play it."""

from collections.abc import Sequence

from msgspec import to_builtins

from rummy_bots.levels import LEVELS
from rummy_engine import Action, Event, View
from rummy_engine import record as records
from rummy_engine.core.rules import Rules
from rummy_engine.match import apply, awaited, off_turn, turn_ended
from rummy_engine.view import view
from rummy_server.room import daily


def play(rules: Rules, inputs: records.Inputs) -> dict[str, object]:
    """The answer to `expert`: how the first seat did, and the record."""
    round = _Round(rules, inputs)
    while (seat := awaited(round.match)) is not None:
        if not round.make_an_aside():
            round.make_moves(seat)
    record = records.record(rules, [records.Script(inputs, round.actions, round.seats)])
    return {"score": record.rounds[0].scores[0], "place": record.rounds[0].places[0], "record": to_builtins(record)}


class _Round:
    def __init__(self, rules: Rules, inputs: records.Inputs) -> None:
        self.match, events = records.dealt(rules, None, inputs)
        self.actions: list[Action] = []
        self.seats: list[int] = []
        self._events = list(events)
        self._secret = inputs.secret
        self._bot = LEVELS[daily.LEVEL]

    def make_an_aside(self) -> bool:
        for seat in off_turn(self.match):
            if action := self._bot.off_turn(*self._known_to(seat)):
                self._make(seat, action)
                return True
        return False

    def make_moves(self, seat: int) -> None:
        before = self.match
        for action in self._bot.choose(*self._known_to(seat)):
            self._make(seat, action)
            if turn_ended(before, self.match):
                return

    def _known_to(self, seat: int) -> tuple[View, Sequence[Event], int]:
        seen = view(self.match, seat)
        return seen, self._events, daily.bots_seed(self._secret, seen)

    def _make(self, seat: int, action: Action) -> None:
        self.match, events = apply(self.match, seat, action)
        self._events += events
        self.actions.append(action)
        self.seats.append(seat)
