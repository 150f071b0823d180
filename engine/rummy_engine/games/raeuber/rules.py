"""Räuber-Rommé's switches and presets."""

from typing import ClassVar, Literal

from rummy_engine.core.cards import JOKER, RANK, Card
from rummy_engine.core.meld import Meld
from rummy_engine.core.rules import MATCH_LIMITS, YES_NO, Choices, Rules


class RaeuberRules(Rules, frozen=True, tag="raeuber"):
    game: ClassVar[str] = "raeuber"
    swaps: ClassVar[bool] = False

    turn: Literal["discard", "lay_or_draw"] = "discard"
    pieces: Literal["cards", "tiles"] = "cards"
    winner_collects: bool = False

    def points(self, meld: Meld) -> int:
        return sum(RANK[face] for face in meld.faces) if self.pieces == "tiles" else meld.points

    def penalty(self, card: Card) -> int:
        return RANK[card] if self.pieces == "tiles" and card != JOKER else Rules.penalty(self, card)


SWITCHES: dict[str, Choices] = {
    "turn": ("discard", "lay_or_draw"),
    "pieces": ("cards", "tiles"),
    "jokers": (range(7),),
    "hand_size": (range(7, 15),),
    "opening": (range(52),),
    "ace": ("low", "low_or_high", "around"),
    "jokers_in_meld": ("one", "apart", "any"),
    "joker_penalty": (range(1, 51),),
    "winner_collects": YES_NO,
    **MATCH_LIMITS,
}

RAEUBER = RaeuberRules(preset="raeuber", jokers=6, opening=30, jokers_in_meld="apart")
TILES = RaeuberRules(
    preset="tiles",
    turn="lay_or_draw",
    pieces="tiles",
    hand_size=14,
    opening=30,
    ace="low",
    jokers_in_meld="any",
    joker_penalty=30,
    winner_collects=True,
    match_points=None,
    match_rounds=4,
)
