"""The engine's melds as masks: which there are, which cards they take, and which cards would complete one."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from rummy_bots.masks import BIT, NATURAL, above, below, mask_of, other_suits
from rummy_engine.core.cards import JOKER, SUITS, Cards, card_of
from rummy_engine.core.meld import Meld
from rummy_engine.core.rules import Rules
from rummy_engine.parts.melds import as_written, fits

Places = tuple[int, int, int, int]
"""Cards by their place in a meld of three: first, middle or last of a run, or in a set."""
DEAREST = 33
"""The most that a meld of three counts."""


class Ends(NamedTuple):
    """The natural cards that some melds take: below a run, above a run, on a set, and for a joker."""

    low: int = 0
    high: int = 0
    sets: int = 0
    swaps: int = 0

    @property
    def cards(self) -> int:
        return self.low | self.high | self.sets | self.swaps


class Piece(NamedTuple):
    """A short meld. Longer ones are several pieces, or a piece and a joker to spare."""

    naturals: int
    jokers: int
    points: int
    ends: Ends


class Shapes:
    """What can be melded under one rule for the ace."""

    def __init__(self, rules: Rules) -> None:
        melds = [meld for cards in _short_melds() if (meld := as_written(cards, rules))]
        threes = [(meld.points, meld) for meld in melds if len(meld.cards) == 3 and JOKER not in meld.cards]
        self._worth = [_places([meld for points, meld in threes if points >= least]) for least in range(DEAREST + 1)]
        self.firsts, self.middles, self.lasts, _ = self._worth[0]
        self.pieces: dict[tuple[int, int], list[Piece]] = {(bit, n): [] for bit in BIT.values() for n in (0, 1)}
        """By their lowest bit and the most jokers that they may hold."""
        dearest = {mask_of(meld.cards): meld for meld in sorted(melds, key=lambda meld: meld.points)}
        for mask, meld in sorted(dearest.items(), key=lambda item: (item[0] & NATURAL, item[0])):
            piece = Piece(mask & NATURAL, meld.cards.count(JOKER), meld.points, _ends(meld, rules))
            for jokers in range(piece.jokers, 2):
                self.pieces[mask & -mask, jokers].append(piece)

    def reaching(self, places: Places, points: int) -> int:
        """Those of the cards whose meld, in that place, would count so many points."""
        first, middle, last, in_set = self._worth[points]
        return places[0] & first | places[1] & middle | places[2] & last | places[3] & in_set

    def outs(self, cards: int) -> int:
        """The cards that make a meld with two of these."""
        return self.reaching(completions(cards), 0)

    def partners(self, cards: int) -> int:
        """The cards that make two thirds of a meld with one of these."""
        one, two, three = other_suits(cards)
        up, down = above(cards & self.firsts), below(cards & self.lasts)
        beside = above(up | cards & self.middles) | below(down | cards & self.middles)
        return up | down | beside | one | two | three

    def between(self, some: int, others: int) -> int:
        """The cards that make a meld with one of `some` and one of `others`."""
        up, down, other_up, other_down = above(some), below(some), above(others), below(others)
        one, two, three = other_suits(some)
        first, second, third = other_suits(others)
        return (
            (down & below(other_down) | other_down & below(down)) & self.firsts
            | (up & other_down | other_up & down) & self.middles
            | (up & above(other_up) | other_up & above(up)) & self.lasts
            | one & (second | third)
            | two & (first | third)
            | three & (first | second)
        )

    def bridges(self, cards: int, low: int, high: int) -> int:
        """The cards at these ends of runs that would let one of `cards` follow."""
        return low & above(cards & self.firsts) | high & below(cards & self.lasts)

    def laid_off(self, cards: int, low: int, high: int, sets: int) -> tuple[int, int, int]:
        """Those of the cards that can be laid off, one after another, and the runs' ends after that."""
        laid = cards & sets
        while fitting := cards & (low | high):
            laid |= fitting
            cards ^= fitting
            low = low & ~fitting | below(low & fitting) & self.firsts
            high = high & ~fitting | above(high & fitting) & self.lasts
        return laid, low, high


def completions(cards: int) -> Places:
    """The cards that would stand in a row or a set with two of these, before the rule for the ace is applied."""
    up, down = above(cards), below(cards)
    one, two, three = other_suits(cards)
    return down & below(down), up & down, up & above(up), one & (two | three) | two & three


def shapes_of(rules: Rules) -> Shapes:
    return _shapes(Rules(preset="", ace=rules.ace))


def ends_of(melds: Iterable[Meld], rules: Rules) -> Ends:
    low = high = sets = swaps = 0
    for meld in melds:
        ends = _ends(meld, rules)
        low, high, sets, swaps = low | ends.low, high | ends.high, sets | ends.sets, swaps | ends.swaps
    return Ends(low, high, sets, swaps)


_shapes = cache(Shapes)


@lru_cache(maxsize=4096)
def _ends(meld: Meld, rules: Rules) -> Ends:
    takes = fits(meld, rules)
    low, high, sets = (
        NATURAL & mask_of(card for card, ends in takes.lay_offs.items() if end in ends) for end in ("low", "high", None)
    )
    return Ends(low, high, sets, mask_of(takes.swaps))


def _places(threes: list[Meld]) -> Places:
    first, middle, last = (mask_of(meld.cards[place] for meld in threes if meld.kind == "run") for place in range(3))
    return first, middle, last, mask_of(card for meld in threes if meld.kind == "set" for card in meld.cards)


def _run(first: int, suit: str, length: int) -> Cards:
    return tuple(card_of(first + place, suit) for place in range(length))


def _short_melds() -> Iterator[Cards]:
    for rank in range(1, 14):
        for size in (2, 3, 4):
            for suits in combinations(SUITS, size):
                yield tuple(card_of(rank, suit) for suit in suits) + (JOKER,) * (size == 2)
        for suit in SUITS:
            for length in (3, 4, 5):
                run = _run(rank, suit, length)
                yield run
                for place in range(3) if length == 3 else range(1, length - 1):
                    yield (*run[:place], JOKER, *run[place + 1 :])
