"""The imagined rounds on which Rommé's bots try out a turn, and the turn that lays the most."""

from msgspec.structs import replace

from rummy_bots.plans import TAKE, Plan, tried
from rummy_engine import View
from rummy_engine.core.round import Round
from rummy_engine.games import AnyRound, play
from rummy_engine.imagined import imagined
from rummy_engine.parts.solver import best_turn


def fullest(round: Round) -> Plan[Round] | None:
    """The plan that lays the most cards. None if only an undo can lead to the end of the turn."""
    return tried(round, best_turn(round))


def as_if_on_turn(view: View) -> AnyRound:
    """An imagined round whose `hand` is the viewer's, also out of turn."""
    round = imagined(view)
    return round if view.turn == view.you else replace(round, turn=view.you)


def after_taking(round: Round) -> Round:
    return play(round, TAKE)[0]


def without_drawing(round: Round) -> Round:
    return replace(round, phase="play")
