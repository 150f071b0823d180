"""500 Rum's switches, its preset, and the pack and hands for each number of players."""

from typing import ClassVar, Self

from msgspec.structs import replace

from rummy_engine.core.cards import DECK, JOKER, Cards
from rummy_engine.core.rules import MATCH_LIMITS, Choices, Rules


class Rum500Rules(Rules, frozen=True, tag="rum500"):
    """`jokers` counts those of each deck."""

    game: ClassVar[str] = "rum500"
    swaps: ClassVar[bool] = False

    @property
    def pack(self) -> Cards:
        return DECK * self.decks + (JOKER,) * (self.jokers * self.decks)

    def seated(self, seats: int) -> Self:
        return replace(self, decks=2 if seats >= 5 else 1)

    def cards_dealt(self, seats: int) -> int:
        return 13 if seats == 2 else 7


SWITCHES: dict[str, Choices] = {"jokers": (0, 2), **MATCH_LIMITS}

RUM500 = Rum500Rules(
    preset="rum500",
    decks=1,
    hand_size="by_players",
    opening=0,
    lay_off_unopened=True,
    ace_penalty=15,
    joker_penalty=15,
    jokers_in_meld="any",
    throw_back=False,
    doubling="none",
    stock_rebuilds=0,
    match_points=500,
)
