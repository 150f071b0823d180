"""A round of Gin: the shared one with the offer, and its result."""

from msgspec import Struct

from rummy_engine.core.cards import Card, Cards
from rummy_engine.core.meld import End
from rummy_engine.core.result import Result
from rummy_engine.core.round import Round
from rummy_engine.games.gin.rules import GinRules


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


class GinResult(Result, frozen=True):
    showdown: Showdown | None = None


class GinRound(Round, frozen=True, tag="gin"):
    rules: GinRules
    result: GinResult | None = None
    first_turn: bool = False  # from the offer to the first discard
