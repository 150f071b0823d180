"""The ways to sort a hand into melds and loose cards. Quick and nearly exact: what is really laid, the solver finds."""

from typing import NamedTuple

from rummy_bots.games.romme.shapes import Shapes
from rummy_bots.masks import Bag

_MOST = 32


class Arrangement(NamedTuple):
    """`loose` cards are in no meld: `once`, `twice` are as in a Bag. `low`, `high`, `sets` are the melds' Ends."""

    loose: int
    once: int
    twice: int
    spare_jokers: int
    points: int = 0
    low: int = 0
    high: int = 0
    sets: int = 0


def arrangements(hand: Bag, shapes: Shapes) -> list[Arrangement]:
    """The best arrangements, first those with the fewest loose cards and then those whose melds count most."""
    found = [Arrangement(hand.once.bit_count() + hand.twice.bit_count(), *hand)]
    left = hand.once
    while left:
        lowest = left & -left
        for naturals, jokers, points, ends in shapes.pieces[lowest, min(hand.jokers, 1)]:
            if naturals & left != naturals:
                continue
            for _ in range(2 if naturals & hand.twice == naturals else 1):
                found += [
                    Arrangement(
                        loose - naturals.bit_count(),
                        once ^ naturals & ~twice,
                        twice & ~naturals,
                        spare - jokers,
                        worth + points,
                        low | ends.low,
                        high | ends.high,
                        sets | ends.sets,
                    )
                    for loose, once, twice, spare, worth, low, high, sets in found
                    if naturals & once == naturals and jokers <= spare
                ]
            if len(found) > 4 * _MOST:
                # A hand full of jokers has thousands. Jokers not yet spent are worth two cards each later on.
                found = sorted(found, key=lambda each: each.loose - 2 * each.spare_jokers)[: 2 * _MOST]
        left ^= lowest
    return sorted(found, key=lambda each: (each.loose, -each.points))[:_MOST]
