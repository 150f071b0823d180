"""The state of one round, hidden cards included, and the deal that starts it."""

from typing import TypeVar

from msgspec import Struct

from rummy_engine.core.cards import Card, Cards
from rummy_engine.core.meld import Meld
from rummy_engine.core.result import Result
from rummy_engine.core.rules import Rules
from rummy_engine.core.shuffle import shuffled

_Item = TypeVar("_Item")


class Debt(Struct, frozen=True):
    """A joker that is owed: `card` took its place in that meld."""

    meld: int
    card: Card


class Before(Struct, frozen=True, array_like=True):
    """All that a meld, lay-off, swap or return can change, as it was before."""

    hand: Cards
    melds: tuple[Meld, ...]
    debts: tuple[Debt, ...]
    opened: bool


class Round(Struct, frozen=True, array_like=True):
    """What every game's round has; each game has a subclass. Piles are top first. Rooms store this by position."""

    rules: Rules
    seed: bytes
    dealer: int
    hands: tuple[Cards, ...]
    stock: Cards
    discard: Cards
    melds: tuple[Meld, ...]
    opened: tuple[bool, ...]
    laid: tuple[bool, ...]  # who laid any card in an earlier turn
    turn: int
    phase: str = "draw"  # one of the game's `phases`, or "over"
    turns: int = 0
    rebuilds: int = 0
    idle_turns: int = 0  # in a row with no card laid
    dry_turns: int = 0  # in a row with none laid and none drawn from the stock
    drawn: Card | None = None  # in this turn, from either pile
    taken: Card | None = None  # in this turn, from the discard pile
    twins: int = 0  # copies of `taken` that were on the table when it was taken
    debts: tuple[Debt, ...] = ()
    undo: tuple[Before, ...] = ()
    result: Result | None = None
    depth: int = 1  # how many cards were taken, with `taken` the last

    @property
    def hand(self) -> Cards:
        """The hand of the seat on turn."""
        return self.hands[self.turn]

    def on_table(self, card: Card) -> int:
        return sum(meld.cards.count(card) for meld in self.melds)


R = TypeVar("R", bound=Round)


def deal(kind: type[R], rules: Rules, seats: int, seed: bytes, dealer: int, size: int) -> R:
    order = shuffled(rules.pack, seed, "deal")
    rest = order[seats * size :]
    return kind(
        rules,
        seed,
        dealer,
        hands=tuple(order[seat * size : (seat + 1) * size] for seat in range(seats)),
        stock=rest[1:],
        discard=rest[:1],
        melds=(),
        opened=(False,) * seats,
        laid=(False,) * seats,
        turn=(dealer + 1) % seats,
    )


def put(items: tuple[_Item, ...], place: int, item: _Item) -> tuple[_Item, ...]:
    """`items` with `item` at that place."""
    return (*items[:place], item, *items[place + 1 :])
