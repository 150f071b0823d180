"""Actions tried out on an imagined round, so that only legal ones are ever proposed."""

from collections.abc import Iterable
from typing import Generic, NamedTuple

from rummy_engine import Action, Draw, Refusal, View
from rummy_engine.core.round import R
from rummy_engine.games import play
from rummy_engine.imagined import imagined
from rummy_engine.parts.allowed import owes_taken_card

STOCK, TAKE = Draw("stock"), Draw("discard")


class Plan(NamedTuple, Generic[R]):
    """Actions after which the round is over or a card may be discarded."""

    actions: tuple[Action, ...]
    after: R


def round_of(view: View, kind: type[R]) -> R:
    round = imagined(view)
    assert isinstance(round, kind)
    return round


def after(round: R, actions: Iterable[Action]) -> R:
    for action in actions:
        round, _ = play(round, action)
    return round


def tried(round: R, actions: Iterable[Action]) -> Plan[R] | None:
    """None if an action is refused, or something is still owed after them."""
    actions = tuple(actions)
    try:
        round = after(round, actions)
    except Refusal:
        return None
    return None if round.result is None and (round.debts or owes_taken_card(round)) else Plan(actions, round)
