"""The least deadwood of a hand. Cards are the bits of a number here, since bots ask this thousands of times."""

from collections.abc import Iterable

from rummy_engine.core.cards import DECK, RANK, RANKS, SUITS, Card, Cards
from rummy_engine.games.gin.rules import GIN

# Sixteen bits for each suit, so that no run reaches from one suit's king to the next one's ace.
BIT: dict[Card, int] = {card: 1 << 16 * SUITS.index(card[1]) + RANK[card] - 1 for card in DECK}
CARD: dict[int, Card] = {bit: card for card, bit in BIT.items()}
ONE_RANK = 1 | 1 << 16 | 1 << 32 | 1 << 48
_SUIT = 0x1FFF


def _suit_values() -> list[int]:
    values = [0]
    for card in DECK[: len(RANKS)]:
        value = GIN.penalty(card)
        values += [total + value for total in values]
    return values


_VALUES = _suit_values()


def mask(cards: Iterable[Card]) -> int:
    return sum(map(BIT.__getitem__, cards))


def bits(cards: int) -> list[int]:
    """Each card by itself, lowest first."""
    found = []
    while cards:
        found.append(cards & -cards)
        cards &= cards - 1
    return found


def named(cards: int) -> Cards:
    return tuple(map(CARD.__getitem__, bits(cards)))


def low_to_high(cards: int) -> Cards:
    return tuple(sorted(named(cards), key=RANK.__getitem__))


def value(cards: int) -> int:
    return _VALUES[cards & _SUIT] + _VALUES[cards >> 16 & _SUIT] + _VALUES[cards >> 32 & _SUIT] + _VALUES[cards >> 48]


def in_runs(cards: int) -> int:
    starts = cards & cards >> 1 & cards >> 2
    return starts | starts << 1 | starts << 2


def choices_of_sets(cards: int) -> list[int]:
    """Every choice of cards that lie in sets, beginning with none. Once it is made, the longest runs are best."""
    a, b, c, d = cards, cards >> 16, cards >> 32, cards >> 48
    ranks = (a & b & (c | d) | c & d & (a | b)) & _SUIT
    choices = [0]
    for rank in bits(ranks) if ranks else ():
        whole = cards & rank * ONE_RANK
        sets = [whole, *(whole ^ bit for bit in bits(whole))] if whole.bit_count() == len(SUITS) else [whole]
        choices += [chosen | each for each in sets for chosen in choices]
    return choices


def unmelded(cards: int) -> int:
    """The cards that the best split leaves outside melds."""
    best = cards & ~in_runs(cards)
    for sets in choices_of_sets(cards)[1:]:
        rest = cards ^ sets
        rest &= ~in_runs(rest)
        if value(rest) < value(best):
            best = rest
    return best


def deadwood(cards: int) -> int:
    return value(unmelded(cards))


def split(cards: int) -> tuple[tuple[Cards, ...], Cards]:
    """The melds that leave the least deadwood, runs first, and the other cards from low to high."""
    loose = unmelded(cards)
    melded = cards ^ loose
    sets = next(sets for sets in choices_of_sets(melded) if in_runs(melded ^ sets) == melded ^ sets)
    return melds_of(melded ^ sets, sets), low_to_high(loose)


def melds_of(runs: int, sets: int) -> tuple[Cards, ...]:
    """The longest runs that the first cards make, and then the sets of the second."""
    # Adding a run's lowest bit carries right through that run.
    melds = [runs & ~(runs + start) for start in bits(runs & ~(runs << 1))]
    melds += [same for rank in range(len(RANKS)) if (same := sets & ONE_RANK << rank)]
    return tuple(map(named, melds))
