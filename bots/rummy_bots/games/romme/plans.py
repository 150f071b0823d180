"""Ways to lay cards in a turn, tried out on an imagined round so that only legal ones are ever proposed."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from rummy_engine import Action, Draw, Refusal, View
from rummy_engine.core.round import Round
from rummy_engine.games import AnyRound, play
from rummy_engine.imagined import imagined
from rummy_engine.parts.allowed import owes_taken_card
from rummy_engine.parts.solver import best_turn

STOCK, TAKE = Draw("stock"), Draw("discard")


class Plan(NamedTuple):
    """Actions after which the round is won or a card may be discarded."""

    actions: tuple[Action, ...]
    after: Round


def tried(round: Round, actions: Iterable[Action]) -> Plan | None:
    """None if an action is refused, or something is still owed after them."""
    actions = tuple(actions)
    try:
        for action in actions:
            round, _ = play(round, action)
    except Refusal:
        return None
    return None if round.result is None and (round.debts or owes_taken_card(round)) else Plan(actions, round)


def fullest(round: Round) -> Plan | None:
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
