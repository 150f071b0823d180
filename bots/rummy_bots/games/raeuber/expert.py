"""The expert. What lies on the table serves everyone and a hand only its owner, so it lays as late as it dares."""

from collections.abc import Iterable, Sequence
from itertools import islice
from random import Random

from msgspec.structs import replace

from rummy_bots.games.raeuber.hard import helps_to_open, least_use
from rummy_bots.games.raeuber.turns import drawing, whole_turn
from rummy_bots.plans import after, round_of
from rummy_engine import JOKER, Action, Card, Event, View
from rummy_engine.core.cards import Cards, without
from rummy_engine.core.meld import cards_of
from rummy_engine.core.round import put
from rummy_engine.games.raeuber.round import RaeuberRound
from rummy_engine.games.raeuber.solver import actions_for, fullest
from rummy_engine.match import champion_of
from rummy_engine.parts.shedding import may_rebuild

# It lays once another hand is this small. Hands shrink faster where each turn ends with a discard.
_SMALL_HAND = {"discard": 5, "lay_or_draw": 2}
_MANY_LEFT = 4
_VISITS = 3000
_GUESSES = 20  # at the other hands
_FAIR_CHANCE = 2  # of the guesses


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

        def to_discard(now: RaeuberRound) -> Card:
            return least_use(replace(now, hands=put(now.hands, now.turn, left or now.hand)))

        turn = whole_turn(round, laying, to_discard)
        return whole_turn(round, (), to_discard) if goes_out and _should_wait(view, round, turn) else turn


def _should_wait(view: View, round: RaeuberRound, going_out: Sequence[Action]) -> bool:
    """Whether that would hand the match to another, where the others may yet lay enough to stay under the limit."""

    def survives(hands: Iterable[Cards]) -> bool:
        result = after(replace(round, hands=put(tuple(hands), round.turn, round.hand)), going_out).result
        assert result
        scores = tuple(seat.score + gain for seat, gain in zip(view.seats, result.gains, strict=True))
        return champion_of(view.rules, view.round, scores) in (None, view.you)

    cheapest = min(view.rules.pack, key=view.rules.penalty)
    if not round.stock or not survives((cheapest,) for _ in view.seats):
        return False
    unseen, luck = without(view.rules.pack, round.hand + cards_of(round.melds)), Random(0)
    guesses = (
        [tuple(luck.sample(unseen, min(seat.cards, len(unseen)))) for seat in view.seats] for _ in range(_GUESSES)
    )
    return len(list(islice(filter(survives, guesses), _FAIR_CHANCE))) < _FAIR_CHANCE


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
