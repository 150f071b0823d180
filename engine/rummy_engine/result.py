"""How a round ended, in any game. docs/protocol.md explains each field."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import force_setattr

from rummy_engine.cards import Card, Cards
from rummy_engine.melds import End

Ending = Literal["out", "rummy", "stock", "stalemate", "gin", "knock", "undercut"]


class Addition(Struct, frozen=True):
    """A card that the defender lays off on one of the knocker's melds."""

    meld: int
    card: Card
    end: End | None


class Showdown(Struct, frozen=True):
    """Hands that were laid open after a knock. `melds` and `unmelded` are by seat."""

    knocker: int
    melds: tuple[tuple[Cards, ...], ...]
    lay_offs: tuple[Addition, ...]
    unmelded: tuple[Cards, ...]
    bonus: int


class Result(Struct, frozen=True, omit_defaults=True):
    """`points` is what each hand is worth. `gains`, and `penalties` alike, is what is added to each score."""

    ending: Ending
    winner: int | None
    hands: tuple[Cards, ...]
    points: tuple[int, ...]
    penalties: tuple[int, ...]
    gains: tuple[int, ...] = ()
    flat: tuple[int, ...] = ()  # the seats that pay a flat sum in place of their hand
    credit: tuple[int, ...] = ()  # what each seat has laid, where that counts
    showdown: Showdown | None = None

    def __post_init__(self) -> None:
        force_setattr(self, "gains", self.penalties)
