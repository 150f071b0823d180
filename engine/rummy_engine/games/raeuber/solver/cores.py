"""The short melds that every table can be cut into, as sets of bits.

A core is a meld without the jokers at its ends. Those are only counted: one if it would be too short without, and
how many more it has room for.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from rummy_engine.core.cards import JOKER, RANKS, SUITS, Card, Cards, card_of
from rummy_engine.core.meld import Meld
from rummy_engine.core.rules import Rules
from rummy_engine.parts.melds import SHORTEST, as_written

BIT = {Card(rank + suit): 1 << (4 * r + s) for r, rank in enumerate(RANKS) for s, suit in enumerate(SUITS)}
"""Four bits to a rank, so that a shift by four is a step along every run."""


class Core(NamedTuple):
    jokers: int
    naturals: int
    room: int
    cards: Cards


def bits(cards: Iterable[Card]) -> tuple[int, int]:
    """The natural cards that are there at least once, and those that are there twice."""
    once = twice = 0
    for card in cards:
        bit = BIT.get(card, 0)
        twice |= once & bit
        once |= bit
    return once, twice


def padded(cards: Cards, jokers: int, rules: Rules) -> Meld | None:
    """The meld with so many jokers at its ends, if it can have them."""
    for low in range(jokers + 1):
        if meld := as_written((JOKER,) * low + cards + (JOKER,) * (jokers - low), rules):
            return meld
    return None


def cores_by_card(rules: Rules) -> dict[int, list[Core]]:
    """For each card's bit the cores that have it: those with fewer jokers first, and among them the short ones."""
    return _cores_by_card(Rules("", jokers=rules.jokers, ace=rules.ace, jokers_in_meld=rules.jokers_in_meld))


@lru_cache(maxsize=16)
def _cores_by_card(rules: Rules) -> dict[int, list[Core]]:
    found: dict[int, list[Core]] = {bit: [] for bit in BIT.values()}
    for cards in _candidates(rules.jokers):
        ends = max(SHORTEST - len(cards), 0)
        jokers, room = cards.count(JOKER) + ends, 0
        if jokers <= rules.jokers and padded(cards, ends, rules):
            while jokers + room < rules.jokers and padded(cards, ends + room + 1, rules):
                room += 1
            core = Core(jokers, bits(cards)[0], room, cards)
            for card in set(cards) - {JOKER}:
                found[BIT[card]].append(core)
    return {bit: sorted(cores, key=lambda c: (c.jokers, c.naturals.bit_count())) for bit, cores in found.items()}


def _candidates(jokers: int) -> Iterator[Cards]:
    ranks = range(1, len(RANKS) + 1)
    for places in _shapes(jokers):
        for rank in ranks:
            for suit in SUITS:
                yield tuple(card_of(rank + i, suit) if i in places else JOKER for i in range(places[-1] + 1))
    for size in range(2, len(SUITS) + 1):
        for suits in combinations(SUITS, size):
            yield from (tuple(card_of(rank, suit) for suit in suits) for rank in ranks)


def _shapes(jokers: int) -> Iterator[tuple[int, ...]]:
    """Where a run can have its natural cards, if cutting it in two would take more jokers. Six always come apart."""
    for size in range(2, 2 * SHORTEST):
        for later in combinations(range(1, size + jokers), size - 1):
            places = (0, *later)
            cuts = (_jokers(places[:cut]) + _jokers(places[cut:]) for cut in range(2, size - 1))
            if all(needed > _jokers(places) for needed in cuts):
                yield places


def _jokers(places: tuple[int, ...]) -> int:
    return max(places[-1] - places[0] + 1, SHORTEST) - len(places)
