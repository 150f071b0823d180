"""How a round ended. A game may add fields in a subclass; docs/protocol.md explains each."""

from msgspec import Struct

from rummy_engine.core.cards import Cards


class Result(Struct, frozen=True, omit_defaults=True):
    """`points` is what each hand is worth, and `gains` what is added to each score."""

    ending: str
    winner: int | None
    hands: tuple[Cards, ...]
    points: tuple[int, ...]
    gains: tuple[int, ...]
