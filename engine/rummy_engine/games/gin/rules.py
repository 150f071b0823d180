"""Gin's switches and its preset."""

from typing import ClassVar

from rummy_engine.core.rules import MATCH_LIMITS, Choices, Rules


class GinRules(Rules, frozen=True, tag="gin"):
    game: ClassVar[str] = "gin"

    knock_limit: int = 10
    gin_bonus: int = 25
    undercut_bonus: int = 25


SWITCHES: dict[str, Choices] = {
    "knock_limit": (range(11),),
    "gin_bonus": (range(51),),
    "undercut_bonus": (range(51),),
    **MATCH_LIMITS,
}

HAND = 10
GIN = GinRules(
    preset="gin",
    decks=1,
    jokers=0,
    hand_size=HAND,
    opening=0,
    ace="low",
    ace_penalty=1,
    throw_back=False,
    doubling="none",
    stock_rebuilds=0,
    match_points=100,
)
