"""Which cards can be laid off on melds, or on the shapes of a frame. Cards are bits, as in the engine's `frames`."""

from collections.abc import Iterable
from functools import cache, lru_cache, reduce
from typing import NamedTuple

from rummy_engine.core.cards import DECK, RANK, RANKS, card_of
from rummy_engine.core.meld import Meld
from rummy_engine.games.contract.frames import BIT, HIGH_ACE, RANK_OF, Held, Shape, less

_ALL, _ACES, _KINGS = sum(BIT.values()), RANK_OF[DECK[0]], RANK_OF[DECK[-1]]
_ONE_SUIT = (1 << len(RANKS)) - 1


def beside(cards: int) -> int:
    """Their neighbours in a run."""
    return (cards << 1 & ~_ACES | cards >> 1 & ~_KINGS | (cards & _KINGS) >> 12 | (cards & _ACES) << 12) & _ALL


def two_from(cards: int) -> int:
    """The cards that one more would join with them in a run."""
    up, down = (cards & ~_KINGS) << 1, (cards & ~_ACES) >> 1 | (cards & _ACES) << 12
    return (up & ~_KINGS) << 1 | (up & _KINGS) >> 12 | (down & ~_ACES) >> 1


def ranks_of(cards: int) -> int:
    """All cards of their ranks."""
    return ((cards | cards >> 13 | cards >> 26 | cards >> 39) & _ONE_SUIT) * _ACES


class Reach(NamedTuple):
    sets: int = 0  # of the rank of a set
    ends: int = 0  # next to a run, or in the place of its joker
    near: int = 0  # next to one of the ends

    def joined(self, other: "Reach") -> "Reach":
        return Reach(self.sets | other.sets, self.ends | other.ends, self.near | other.near)

    def stuck(self, hand: Held) -> Held:
        """What is left of a hand after all lay-offs."""
        laid = self.ends & hand[0]
        more = beside(laid) & self.near & hand[0] & ~laid
        while more:
            laid |= more
            more = beside(more & ~_ACES) & hand[0] & ~laid
        once, twice, thrice = less(hand, laid)
        return once & ~self.sets, twice & ~self.sets, thrice & ~self.sets


def of_melds(melds: Iterable[Meld]) -> Reach:
    return reduce(Reach.joined, map(_of_meld, melds), Reach())


@cache
def of_shape(shape: Shape) -> Reach:
    if not shape.suit:
        return Reach(shape.cards)

    def outside(steps: int) -> int:
        places = (shape.first - steps, shape.first + shape.size - 1 + steps) if shape.size + steps <= len(RANKS) else ()
        return sum({BIT[card_of(place, shape.suit)] for place in places if 1 <= place <= HIGH_ACE})

    return Reach(0, outside(1), outside(2))


@lru_cache(maxsize=256)
def _of_meld(meld: Meld) -> Reach:
    first = meld.faces[0]
    if meld.kind == "set":
        return Reach(RANK_OF[first])
    jokers = Reach(0, sum(BIT[card] for card in meld.stands_for))
    return of_shape(Shape(0, len(meld.cards), RANK[first], first[1])).joined(jokers)
