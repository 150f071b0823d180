"""Sets of cards as the bits of a number, four to a rank, so that a question about all cards is a few operations."""

from collections.abc import Iterable
from typing import NamedTuple

from rummy_engine.core.cards import DECK, JOKER, RANK, SUITS, Card

BIT: dict[Card, int] = {card: 1 << 4 * (RANK[card] - 1) + SUITS.index(card[1]) for card in DECK} | {JOKER: 1 << 52}
WILD = BIT[JOKER]
NATURAL = WILD - 1
_CLUBS = NATURAL // 15
_TWO_SUITS, _THREE_SUITS = 3 * _CLUBS, 7 * _CLUBS


class Bag(NamedTuple):
    """Cards with their copies: those that are there at least once, those that are there twice, and the jokers."""

    once: int
    twice: int
    jokers: int

    def among(self, mask: int) -> int:
        """How many of the bag's cards are in the mask."""
        return (mask & self.once).bit_count() + (mask & self.twice).bit_count() + (self.jokers if mask & WILD else 0)

    def without(self, card: int) -> "Bag":
        if card == WILD:
            return Bag(self.once, self.twice, self.jokers - 1)
        return Bag(self.once ^ card & ~self.twice, self.twice & ~card, self.jokers)


def bag_of(cards: Iterable[Card]) -> Bag:
    once = twice = jokers = 0
    for card in cards:
        if card == JOKER:
            jokers += 1
        else:
            twice |= once & BIT[card]
            once |= BIT[card]
    return Bag(once, twice, jokers)


def mask_of(cards: Iterable[Card]) -> int:
    mask = 0
    for card in cards:
        mask |= BIT[card]
    return mask


def above(mask: int) -> int:
    """The cards one rank higher, going round from the king to the ace."""
    return (mask << 4 | mask >> 48) & NATURAL


def below(mask: int) -> int:
    return mask >> 4 | (mask & 15) << 48


def other_suits(mask: int) -> tuple[int, int, int]:
    """The same ranks, moved on by one, two and three suits."""
    return (
        (mask & _THREE_SUITS) << 1 | mask >> 3 & _CLUBS,
        (mask & _TWO_SUITS) << 2 | mask >> 2 & _TWO_SUITS,
        (mask & _CLUBS) << 3 | mask >> 1 & _THREE_SUITS,
    )
