"""The expert. What lies on the table serves everyone and a hand only its owner, so it lays as late as it dares."""

from collections.abc import Sequence

from msgspec.structs import replace

from rummy_bots.games.raeuber.hard import helps_to_open, least_use
from rummy_bots.games.raeuber.turns import drawing, whole_turn
from rummy_bots.plans import round_of
from rummy_engine import JOKER, Action, Event, View
from rummy_engine.core.cards import Cards, without
from rummy_engine.core.round import put
from rummy_engine.games.raeuber.round import RaeuberRound
from rummy_engine.games.raeuber.solver import actions_for, fullest
from rummy_engine.parts.shedding import may_rebuild

# It lays once another hand is this small. Hands shrink faster where each turn ends with a discard.
_SMALL_HAND = {"discard": 5, "lay_or_draw": 2}
_MANY_LEFT = 4
_VISITS = 3000


class Expert:
    def choose(self, view: View, events: Sequence[Event], seed: int) -> Sequence[Action]:
        round = round_of(view, RaeuberRound)
        if view.phase == "draw":
            return (drawing(view, bool(round.discard) and _worth_taking(round)),)
        most = fullest(round, round.hand)
        if most is None:
            return whole_turn(round, (), least_use)
        left = without(round.hand, most.cards)
        goes_out = len(left) <= (round.rules.turn == "discard")
        laying = actions_for(round, most) if goes_out or _may_end_soon(round) else ()
        return whole_turn(round, laying, lambda now: least_use(replace(now, hands=put(now.hands, now.turn, left))))


def _worth_taking(round: RaeuberRound) -> bool:
    """With jokers about, nearly any card can be laid at another's expense. So what counts is how many are left."""
    top = round.discard[0]
    if top == JOKER:
        return True
    anyway, with_it = _left(round, round.hand), _left(round, (*round.hand, top))
    if anyway == len(round.hand) and helps_to_open(round):
        return True
    # Where many are left, a card from the stock is likely to free some of them.
    return with_it < anyway or with_it == anyway < _MANY_LEFT


def _left(round: RaeuberRound, hand: Cards) -> int:
    most = fullest(round, hand, visits=_VISITS)
    return len(hand) - (len(most.cards) if most else 0)


def _may_end_soon(round: RaeuberRound) -> bool:
    smallest = min(len(hand) for seat, hand in enumerate(round.hands) if seat != round.turn)
    last_stock = round.rules.turn == "lay_or_draw" or not may_rebuild(round)
    return smallest <= _SMALL_HAND[round.rules.turn] or (last_stock and len(round.stock) < len(round.hands))
