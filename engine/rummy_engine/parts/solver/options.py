"""An option: one new meld, or all that a turn adds to one meld on the table."""

from collections.abc import Iterable

from msgspec import Struct

from rummy_engine.core.cards import DECK, Card, Cards
from rummy_engine.core.meld import Meld
from rummy_engine.parts.actions import LayOff, Swap

# A tally counts natural cards in one integer with three bits for each. The third is a guard: it is set beforehand,
# and a subtraction clears it exactly where more is taken than there is.
UNIT: dict[Card, int] = {card: 1 << 3 * place for place, card in enumerate(DECK)}
COUNT = 3
GUARD = 4


def tally(naturals: Iterable[Card]) -> int:
    return sum(map(UNIT.__getitem__, naturals))


class Option(Struct, frozen=True):
    takes: int  # a tally
    naturals: Cards
    jokers: int  # laid, less those won by swaps
    meld: Meld | None = None  # a new one, as it is laid down
    steps: tuple[LayOff | Swap, ...] = ()  # on that meld, or on the target
    worth: int = 0  # towards the opening
    early_jokers: int = 0  # laid before any swap is allowed, so that they come from the hand and settle no debt
    target: int | None = None  # the index of a meld on the table


def distinct(options: Iterable[Option]) -> list[Option]:
    """Of the options that use the same cards, the first that is worth most."""
    best: dict[tuple[int, int, int, int | None], Option] = {}
    for option in options:
        key = (option.takes, option.jokers, option.early_jokers, option.target)
        if key not in best or option.worth > best[key].worth:
            best[key] = option
    return list(best.values())
