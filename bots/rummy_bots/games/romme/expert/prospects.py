"""What a hand holds, and what the next card could make of it."""

from collections.abc import Sequence
from typing import NamedTuple

from rummy_bots.games.romme.arrangements import Arrangement
from rummy_bots.games.romme.shapes import DEAREST, Ends, Places, Shapes, completions
from rummy_bots.masks import WILD, above, below, mask_of
from rummy_engine.core.cards import DECK
from rummy_engine.games.romme.rules import ROMME

_CONSIDERED = 4
WORTH = [mask_of(card for card in DECK if ROMME.penalty(card) >= points) for points in range(13)]
"""The cards that count at least so many points towards the opening."""
_ACES = WORTH[11]
_JOKER_POINTS = 9


class Prospects(NamedTuple):
    """All but the first two are masks."""

    loose: int
    """How many cards can be neither melded nor laid off."""
    points: int
    """What the melds count towards the opening."""
    once: int
    twice: int
    """The loose cards, as in a Bag."""
    fitting: int
    """The cards that could be laid off."""
    gains: tuple[int, int, int]
    """The draws after which, and a discard, at least one, two and three fewer cards are loose."""
    pairs: Places
    """The draws that may make a new meld."""
    openers: int
    """The draws that reach the opening."""


def prospects(ways: Sequence[Arrangement], discard: int, table: Ends, shapes: Shapes, opening: int) -> Prospects:
    """For the hand that can be arranged in these ways, less the natural card `discard`, if that is not 0."""
    reach = [0] * 26  # the draws that leave so many loose cards, before the discard
    best = (99, 0, 0, 0)
    points = openers = considered = first = middle = last = in_set = 0
    wild = WILD | table.swaps
    for count, once, twice, jokers, worth, low, high, sets in ways:
        if discard:
            if not once & discard:
                continue
            count, once, twice = count - 1, once ^ discard & ~twice, twice & ~discard
        pairs = completions(once)
        first, middle, last, in_set = first | pairs[0], middle | pairs[1], last | pairs[2], in_set | pairs[3]
        if worth:
            worth += jokers * _JOKER_POINTS
        points = max(points, worth)
        if worth < opening:
            openers |= _openers(opening - worth, once, pairs, low & ~_ACES | high | sets, jokers, shapes)

        fitting, low, high = shapes.laid_off(once, low | table.low, high | table.high, sets | table.sets | table.swaps)
        count -= fitting.bit_count()
        rest = once ^ fitting & ~twice
        rest_pairs = shapes.outs(rest) if fitting else shapes.reaching(pairs, 0)
        reach[count] |= low | high | (sets | table.sets) & ~fitting | wild
        if count:
            reach[count - 1] |= shapes.bridges(rest, low, high)
            if fitting:
                reach[count - 1] |= shapes.between(fitting, rest)
            if jokers or fitting & table.swaps:
                reach[count - 1] |= shapes.partners(rest)
            if rest_pairs:
                reach[count - 2] |= rest_pairs | wild
        if count < best[0]:
            best = (count, rest, twice & ~fitting, fitting)
        considered += 1
        if considered == _CONSIDERED:
            break
    loose, once, twice, fitting = best
    # Below two loose cards these indexes wrap round to the list's end, which is empty.
    three = reach[loose - 2]
    two = three | reach[loose - 1]
    gains = (two | reach[loose], two, three)
    return Prospects(loose, points, once, twice, fitting, gains, (first, middle, last, in_set), openers)


def _openers(missing: int, loose: int, pairs: Places, ends: int, jokers: int, shapes: Shapes) -> int:
    """Exact for a new meld of natural cards, and rough for the rest."""
    if missing > DEAREST:
        return 0
    enough = WORTH[(missing + 2) // 3]
    openers = shapes.reaching(pairs, missing)
    if openers or (ends and missing <= _JOKER_POINTS):
        openers |= WILD
    if jokers:
        openers |= shapes.partners(loose & enough) & (enough | above(enough) | below(enough))
    return openers | ends & WORTH[missing] if missing <= 11 else openers
