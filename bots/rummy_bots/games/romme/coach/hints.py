"""A hint: the expert's move, and why."""

from collections.abc import Sequence

from msgspec import Struct

from rummy_bots.fallback import simple_move
from rummy_bots.games.romme.coach.reasons import reason
from rummy_bots.games.romme.coach.words import Words
from rummy_bots.games.romme.expert.estimate import learned
from rummy_bots.games.romme.expert.options import Judge
from rummy_engine import Action, Event, ReturnJoker, View


class Hint(Struct, frozen=True):
    actions: tuple[Action, ...]
    reason: str


def hint(view: View, events: Sequence[Event], lang: str) -> Hint:
    """For the seat on turn: its draw, or the rest of its turn. `lang` is `en` or `de`."""
    judge, words = Judge(view, events, learned()), Words(lang)
    if options := judge.options():
        return Hint(options[0].answer, reason(judge, options[0], words))
    way_back = simple_move(view)
    return Hint((way_back,), words.say("return" if way_back == ReturnJoker() else "undo"))
