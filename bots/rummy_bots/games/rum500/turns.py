"""What every level of 500 Rum asks: how deep to take, how much can be laid, and which cards go together."""

from msgspec.structs import replace

from rummy_bots.plans import Plan, tried
from rummy_engine import JOKER, Card, Draw, View
from rummy_engine.core.cards import ACE, RANK, Cards
from rummy_engine.games import play
from rummy_engine.games.rum500.round import Rum500Round
from rummy_engine.parts.solver import best_turn

_VISITS_AHEAD = 200
_CARDS_AHEAD = 200


def fullest(round: Rum500Round, *, ahead: bool = False) -> Plan[Rum500Round] | None:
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
