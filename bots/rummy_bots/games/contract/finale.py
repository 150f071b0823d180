"""The chance to win the match in a last round that takes the whole hand, where all but one pay for a full hand."""

from math import exp

from rummy_engine import View

_POINTS_A_CARD = 7.1  # in the hand of a player who collects for the contract
_DOUBT = 12  # points
_KEPT = 0.85  # of its points, by the round's end
_SAVING = 20  # points


def winning_chance(view: View, out: float, pays: float) -> float:
    """If the seat goes out with this chance, and otherwise pays so much."""
    others = [seat for seat in range(len(view.seats)) if seat != view.you]
    return out * _ahead(view, view.you, 0) + (1 - out) * sum(_ahead(view, seat, pays) for seat in others) / len(others)


def thrift(view: View) -> float:
    """What a cheaper hand is worth beside going out, from 0 to 1. In other rounds it is 0."""
    if not view.public.whole_hand:
        return 0
    pays = _KEPT * view.rules.penalties(view.hand) / len(view.hand) * min(seat.cards for seat in view.seats)
    base, cheaper, out = (winning_chance(view, *each) for each in ((0, pays), (0, pays - _SAVING), (1, 0)))
    return min((cheaper - base + 1e-6) / (out - base + 1e-4), 1)


def _ahead(view: View, winner: int, pays: float) -> float:
    """The chance of the lowest total, if that seat goes out."""
    own, odds = view.seats[view.you].score + pays, 1.0
    for seat, other in enumerate(view.seats):
        if seat != view.you:
            odds += exp(min((own - other.score - (seat != winner) * _POINTS_A_CARD * other.cards) / _DOUBT, 30))
    return 1 / odds
