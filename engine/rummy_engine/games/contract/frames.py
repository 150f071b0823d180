"""Frames: a rank for each set of a contract and a stretch of a suit for each run, with the holes that a hand leaves.

Cards are the bits of a number here, and a hand is three such numbers: what it holds once, twice and three times.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from rummy_engine.core.cards import DECK, JOKER, RANKS, SUITS, Card, Cards, card_of
from rummy_engine.games.contract.round import Span, follow_on
from rummy_engine.games.contract.rules import RUN, SET, cards_needed

BIT: dict[Card, int] = {card: 1 << place for place, card in enumerate(DECK)}
CARD: dict[int, Card] = {bit: card for card, bit in BIT.items()}
RANK_OF: dict[Card, int] = {card: sum(BIT[other] for other in DECK if other[0] == card[0]) for card in DECK}
HIGH_ACE = 14
NATURALS = 2
"""Every meld has at least so many natural cards."""

Held = tuple[int, int, int]


class Shape(NamedTuple):
    """Where one meld could be. A set has no `suit`, and a shape that is yet to be chosen has no `cards`."""

    cards: int
    size: int
    first: int = 0
    suit: str = ""


class Frame(NamedTuple):
    shapes: tuple[Shape, ...]  # the runs, then the sets
    holes: int
    missing: tuple[int, ...]  # for each hole, the cards that would fill it
    left: Held


def held(cards: Iterable[Card]) -> Held:
    once = twice = thrice = 0
    for card in cards:
        if card != JOKER:
            bit = BIT[card]
            once, twice, thrice = once | bit, twice | once & bit, thrice | twice & bit
    return once, twice, thrice


def count(hand: Held, cards: int = -1) -> int:
    return (hand[0] & cards).bit_count() + (hand[1] & cards).bit_count() + (hand[2] & cards).bit_count()


def bits(cards: int) -> Iterator[int]:
    while cards:
        yield cards & -cards
        cards &= cards - 1


def named(hand: Held, cards: int = -1) -> Cards:
    return tuple(CARD[bit] for copies in hand for bit in bits(copies & cards))


def less(hand: Held, cards: int) -> Held:
    """The hand without one copy of each of these cards."""
    once, twice, thrice = hand
    return once & ~cards | twice, twice & ~cards | thrice, thrice & ~cards


def places(run: Shape) -> Cards:
    return tuple(card_of(run.first + place, run.suit) for place in range(run.size))


def spans(frame: Frame) -> tuple[Span, ...]:
    return tuple((run.suit, run.first, run.first + run.size) for run in frame.shapes if run.suit)


@cache
def _runs(size: int) -> list[Shape]:
    stretches = (Shape(0, size, first, suit) for suit in SUITS for first in range(1, HIGH_ACE - size + 2))
    return [run._replace(cards=sum(map(BIT.__getitem__, places(run)))) for run in stretches]


@cache
def _sets(size: int) -> list[Shape]:
    return [Shape(cards, size) for cards in dict.fromkeys(RANK_OF.values())]


def runs_begun(hand: Held, sizes: Iterable[int] = (RUN,)) -> list[Shape]:
    """The runs of these lengths for which the hand has enough natural cards."""
    fitting = (size for size in sizes if size <= len(RANKS))
    return [run for size in fitting for run in _runs(size) if (run.cards & hand[0]).bit_count() >= NATURALS]


def sets_begun(hand: Held, sizes: Iterable[int] = (SET,)) -> list[Shape]:
    return [shape for size in sizes for shape in _sets(size) if count(hand, shape.cards) >= NATURALS]


def frames(
    hand: Held, contract: str, runs: Sequence[Shape], sets: Sequence[Shape], most_holes: int, size: int | None = None
) -> Iterator[Frame]:
    """Each choice of these shapes for the contract that has at most so many holes, and if given, so many places."""
    kinds = sorted(contract)
    # With the fullest shapes first, the search can stop at the first that is too empty.
    ranked = {
        "R": sorted((run.size - (run.cards & hand[0]).bit_count(), run) for run in runs),
        "S": sorted((max(shape.size - count(hand, shape.cards), 0), shape) for shape in sets),
    }
    if not all(ranked[kind] for kind in kinds):
        return

    def completed(frame: Frame, start: int, room: int) -> Iterator[Frame]:
        kind, *later = kinds[len(frame.shapes) :]
        alike = later.count(kind)
        allowed = most_holes - frame.holes - (len(later) - alike) * (ranked["S"][0][0] if later[alike:] else 0)
        for place, (fewest, shape) in enumerate(ranked[kind][start:], start):
            if fewest * (1 + alike) > allowed:
                break
            if size and (room - shape.size < SET * len(later) or (room != shape.size and not later)):
                continue
            grown = _with(frame, shape)
            if grown.holes > most_holes:
                continue
            if later:
                yield from completed(grown, place if alike else 0, room - shape.size)
            else:
                yield grown

    yield from completed(Frame((), 0, (), hand), 0, size or 0)


def _with(frame: Frame, shape: Shape) -> Frame:
    left = frame.left
    if shape.suit:
        missing, left = tuple(bits(shape.cards & ~left[0])), less(left, shape.cards)
    else:
        short = shape.size
        while short and (found := left[0] & shape.cards):
            short, left = short - 1, less(left, found & -found)
        missing = (shape.cards,) * short
    return Frame((*frame.shapes, shape), frame.holes + len(missing), frame.missing + missing, left)


@lru_cache(maxsize=16)
def nearest(cards: Cards, contract: str, slack: int = 0, size: int | None = None) -> tuple[Frame, ...]:
    """The frames with the fewest holes or up to `slack` more. With `size`, their melds take so many cards together.

    A meld for which the hand has no two cards is left unchosen, and all its places are holes.
    """
    hand = held(cards)
    size = size and max(size, cards_needed(contract))
    extra = range(size - cards_needed(contract) + 1 if size else 1)
    runs = runs_begun(hand, (RUN + n for n in extra)) if "R" in contract else []
    sets = sets_begun(hand, (SET + n for n in extra)) if "S" in contract else []
    runs += (Shape(0, RUN + n) for n in extra)
    sets += (Shape(0, SET + n) for n in extra)

    def lawful(most_holes: int) -> Iterator[Frame]:
        found = frames(hand, contract, runs, sets, most_holes, size)
        return (frame for frame in found if not follow_on(spans(frame))) if contract.count("R") > 1 else found

    fewest = 0
    while not next(lawful(fewest), None):
        fewest += 1
    return tuple(lawful(fewest + slack))
