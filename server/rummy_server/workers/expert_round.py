"""The day's deal with the expert in the person's seat, played as a room would play it."""

from collections.abc import Sequence

from msgspec import to_builtins

from rummy_bots.levels import LEVELS
from rummy_engine import Action, Event
from rummy_engine import record as records
from rummy_engine.core.rules import Rules
from rummy_engine.match import Match, apply, awaited, off_turn, turn_ended
from rummy_engine.view import view
from rummy_server.room import daily


def play(rules: Rules, inputs: records.Inputs) -> dict[str, object]:
    """The answer to `expert`: how the first seat did, and the record."""
    match, dealt = records.dealt(rules, None, inputs)
    events, actions, seats = list(dealt), [], []
    while (on_turn := awaited(match)) is not None:
        seat, plan = _next_moves(match, on_turn, events, inputs.secret)
        before = match
        for action in plan:
            match, happened = apply(match, seat, action)
            events += happened
            actions.append(action)
            seats.append(seat)
            if turn_ended(before, match):
                break
    record = records.record(rules, [records.Script(inputs, actions, seats)])
    return {"score": record.rounds[0].scores[0], "place": record.rounds[0].places[0], "record": to_builtins(record)}


def _next_moves(match: Match, on_turn: int, events: Sequence[Event], secret: bytes) -> tuple[int, Sequence[Action]]:
    """The first aside that a bot wants to make, else the plan of the one on turn; with its seat."""
    bot = LEVELS[daily.LEVEL]
    for seat in off_turn(match):
        seen = view(match, seat)
        if aside := bot.off_turn(seen, events, daily.bots_seed(secret, seen)):
            return seat, [aside]
    seen = view(match, on_turn)
    return on_turn, bot.choose(seen, events, daily.bots_seed(secret, seen))
