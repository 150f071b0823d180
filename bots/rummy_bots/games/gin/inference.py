"""What a seat knows of the other hand, and the chance that each unseen card is in it."""

from collections.abc import Sequence
from math import exp
from typing import NamedTuple

from rummy_engine import Event, View
from rummy_engine.core.cards import DECK
from rummy_engine.events import Dealt
from rummy_engine.games.gin.deadwood import BIT, ONE_RANK, bits, in_runs, mask, value
from rummy_engine.games.gin.rules import HAND
from rummy_engine.parts.events import Discarded, Drew, Passed, Took, Undid

ALL = mask(DECK)
_RANKS = 0x1FFF
_DEARER_THAN = [mask(card for card in DECK if value(BIT[card]) > points) for points in range(11)]
_LATE = 4  # discards
_SUREST = 0.95


class Memory(NamedTuple):
    """All are sets of cards, but for `thrown`, which has the value of each of the other's discards."""

    held: int  # the other took these, and still has them
    shunned: int  # the other discarded these, or let them lie
    unseen: int
    thrown: list[int]

    @property
    def hidden(self) -> int:
        """In the stock or in the other hand."""
        return self.unseen | self.held


def remember(view: View, events: Sequence[Event]) -> Memory:
    held = shunned = pile = top = 0
    thrown = []
    for event in events:
        if isinstance(event, Dealt):
            pile = top = BIT[event.top] if event.top else 0
        elif isinstance(event, Discarded):
            top = BIT[event.card]
            pile, held = pile | top, held & ~top
            if event.seat != view.you:
                shunned |= top
                thrown.append(value(top))
        elif isinstance(event, Took) and event.seat != view.you:
            held |= BIT[event.card]
        elif isinstance(event, Undid):
            held &= ~mask(event.lost)
        elif isinstance(event, Drew | Passed) and event.seat != view.you:
            shunned |= top
    seen = mask(view.hand) | BIT[view.discard.top] if view.discard.top else mask(view.hand)
    return Memory(held & ~seen, shunned, ALL & ~(seen | pile | held), thrown)


def ranks_of(cards: int) -> int:
    """All cards of these cards' ranks."""
    return ((cards | cards >> 16 | cards >> 32 | cards >> 48) & _RANKS) * ONE_RANK


def ranks_with_two(cards: int) -> int:
    a, b, c, d = cards, cards >> 16, cards >> 32, cards >> 48
    return ((a & b | c & d | (a | b) & (c | d)) & _RANKS) * ONE_RANK


def ranks_with_three(cards: int) -> int:
    a, b, c, d = cards, cards >> 16, cards >> 32, cards >> 48
    return ((a & b & (c | d) | c & d & (a | b)) & _RANKS) * ONE_RANK


def completing(cards: int) -> int:
    """The other cards that make a meld with two of these."""
    runs = cards << 1 & (cards << 2 | cards >> 1) | cards >> 1 & cards >> 2
    return (runs | ranks_with_two(cards)) & ALL & ~cards


def clues(memory: Memory) -> list[int]:
    """Sets of cards. Being in one makes a card more likely to be in the other hand, or less."""
    held, shunned, unseen, thrown = memory
    no_run, no_set = ALL & ~in_runs(held | unseen), ALL & ~ranks_with_three(held | unseen)
    last, before = (_DEARER_THAN[points] for points in [10, 10, *thrown][:-3:-1])
    late = ALL if len(thrown) >= _LATE else 0
    low, high = ALL & ~_DEARER_THAN[3], _DEARER_THAN[7] if thrown else 0
    return [
        *(ranks_of(cards) for cards in (held, shunned, held & no_run)),
        *(cards << 1 | cards >> 1 for cards in (held, shunned, held & no_set)),
        *(cards << 2 | cards >> 2 for cards in (held, shunned, held & no_set)),
        *(ranks_of(held) & no_set, (held << 1 | held >> 1 | held << 2 | held >> 2) & no_run, completing(held)),
        *(no_run, no_set, no_run & no_set & ~low, no_run & no_set & last),
        *(last, before, low, high, low & late, high & late, _DEARER_THAN[5] & late),
    ]


def chances(memory: Memory, weights: Sequence[float]) -> dict[int, float]:
    """For each card that the other may hold, the chance that they do. `weights` has one for each clue."""
    cards = bits(memory.unseen)
    hidden = max(HAND - memory.held.bit_count(), 0)
    odds = dict.fromkeys(cards, hidden / max(len(cards) - hidden, 1))
    for clue, weight in zip(clues(memory), weights, strict=True):
        factor = exp(weight)
        for card in bits(clue & memory.unseen):
            odds[card] *= factor
    scale = hidden / (sum(each / (1 + each) for each in odds.values()) or 1)
    likely = {card: min(scale * each / (1 + each), _SUREST) for card, each in odds.items()}
    return likely | dict.fromkeys(bits(memory.held), 1.0)
