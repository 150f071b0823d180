"""The expert: whatever lies on the table serves everyone, so it keeps cards back until it can go out or must unload."""

from collections.abc import Sequence

from msgspec.structs import replace

from rummy_bots.games.raeuber.hard import least_use, worth_taking
from rummy_bots.games.raeuber.turns import drawing, round_of, whole_turn
from rummy_engine import JOKER, Action, Card, Event, View
from rummy_engine.core.cards import without
from rummy_engine.core.round import put
from rummy_engine.games.raeuber.round import RaeuberRound
from rummy_engine.games.raeuber.solver import Laying, actions_for, fullest
from rummy_engine.games.raeuber.solver.least_change import cards_of

_FEW_CARDS = 3
_GLANCE = 300  # visits


class Expert:
    def choose(self, view: View, events: Sequence[Event], seed: int) -> Sequence[Action]:
        round = round_of(view)
        if view.phase == "draw":
            return (drawing(view, worth_taking(round)),)
        most = fullest(round, round.hand)
        if most is None:
            return whole_turn(round, (), least_use)
        stuck = without(round.hand, most.cards)
        goes_out = len(stuck) <= (round.rules.turn == "discard")
        laying = most if goes_out or _in_danger(round) else _least(round, most)

        def to_discard(now: RaeuberRound) -> Card:
            return least_use(replace(now, hands=put(now.hands, now.turn, stuck)))

        return whole_turn(round, actions_for(round, laying) if laying else (), to_discard)


def _in_danger(round: RaeuberRound) -> bool:
    others = [len(hand) for seat, hand in enumerate(round.hands) if seat != round.turn]
    last_turns = len(round.stock) < len(round.hands) and (round.rules.turn == "lay_or_draw" or round.rebuilds > 0)
    return min(others) <= _FEW_CARDS or last_turns


def _least(round: RaeuberRound, most: Laying) -> Laying | None:
    rules = round.rules
    if rules.turn == "discard" or round.has_laid:
        return None
    if most.opening:
        return Laying(cards_of(most.opening), [*round.melds, *most.opening], most.opening)
    for card in sorted(set(most.cards) - {JOKER}, key=lambda card: (-rules.penalty(card), card)):
        if one := fullest(round, (), (card,), _GLANCE):
            return one
    return fullest(round, tuple(c for c in most.cards if c != JOKER)) or most
