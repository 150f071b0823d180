"""Turns of 500 Rum, tried out on an imagined round so that only legal ones are ever proposed."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from rummy_engine import JOKER, Action, Card, Draw, View
from rummy_engine.core.cards import ACE, RANK, Cards
from rummy_engine.games import play
from rummy_engine.games.rum500.round import Rum500Round
from rummy_engine.imagined import imagined
from rummy_engine.parts.allowed import owes_taken_card
from rummy_engine.parts.solver import best_turn

_VISITS_AHEAD = 200
_CARDS_AHEAD = 200


class Plan(NamedTuple):
    """Actions after which the round is over or a card may be discarded."""

    actions: tuple[Action, ...]
    after: Rum500Round

    @property
    def standing(self) -> int:
        """What the seat on turn would gain if the round ended now."""
        return self.after.ledger.credit[self.after.turn] - self.after.rules.penalties(self.after.hand)


def round_of(view: View) -> Rum500Round:
    round = imagined(view)
    assert isinstance(round, Rum500Round)
    return round


def tried(round: Rum500Round, actions: Iterable[Action]) -> Plan | None:
    """None if the taken card is still owed after these actions."""
    actions = tuple(actions)
    for action in actions:
        round, _ = play(round, action)
    return None if owes_taken_card(round) else Plan(actions, round)


def fullest(round: Rum500Round, *, ahead: bool = False) -> Plan | None:
    """The plan that lays the most cards, from the hand as it is. A look `ahead` is one of several, so it is brief."""
    round = replace(round, phase="play")
    return tried(round, best_turn(round, _VISITS_AHEAD) if ahead else best_turn(round))


def depths_to_try(view: View) -> tuple[int, ...]:
    """The depths whose card could be laid. Of a long pile, as many of the deepest as there is time for."""
    depths: list[int] = []
    for depth in reversed(view.private.layable):
        if sum(depths) + len(depths) * len(view.hand) < _CARDS_AHEAD:
            depths.insert(0, depth)
    return tuple(depths)


def after_taking(round: Rum500Round, depth: int) -> Rum500Round:
    return play(round, Draw("discard", depth))[0]


def partners(card: Card, hand: Cards) -> int:
    """How many other cards of the hand could share a meld of three with this one."""
    if card == JOKER:
        return len(hand)
    return sum(other not in (card, JOKER) and _near(card, other) for other in hand)


def _near(card: Card, other: Card) -> bool:
    low, high = sorted((RANK[card], RANK[other]))
    return low == high or (card[1] == other[1] and (high - low <= 2 or (low == ACE and high >= 12)))
