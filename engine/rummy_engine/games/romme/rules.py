"""Rommé's switches and presets."""

from typing import ClassVar, Literal

from msgspec.structs import replace

from rummy_engine.core.rules import MATCH_LIMITS, YES_NO, Choices
from rummy_engine.parts.claims import ClaimsRules


class RommeRules(ClaimsRules, frozen=True, tag="romme"):
    game: ClassVar[str] = "romme"

    first_turn: Literal["upcard", "extra_card"] = "upcard"
    unopened_penalty: int | None = None
    winner_collects: bool = False


VERSION_1_SWITCHES: dict[str, Choices] = {
    "decks": (range(1, 3),),
    "jokers": (range(7),),
    "hand_size": (range(6, 15), "by_players"),
    "opening": (range(52),),
    "lay_off_unopened": YES_NO,
    "ace": ("low", "low_or_high", "around"),
    "ace_penalty": (range(1, 26),),
    "joker_penalty": (range(1, 51),),
    "jokers_in_meld": ("one", "apart", "any"),
    "set_swap": ("either_suit", "full_set"),
    "take_discard": ("free", "after_opening", "never", "must_lay"),
    "throw_back": YES_NO,
    "discard_joker": YES_NO,
    "final_discard": YES_NO,
    "doubling": ("no_discard", "one_turn", "none"),
    "whole_hand_opens": YES_NO,
    "stock_rebuilds": (range(10), None),
    **MATCH_LIMITS,
}
"""Those that a record of version 1 can hold."""
SWITCHES: dict[str, Choices] = {
    **VERSION_1_SWITCHES,
    "claims": (range(4),),
    "first_turn": ("upcard", "extra_card"),
    "unopened_penalty": (range(25, 201), None),
    "winner_collects": YES_NO,
}

ROMME = RommeRules("romme")
CLASSIC = RommeRules(
    preset="classic",
    decks=1,
    jokers=0,
    hand_size="by_players",
    opening=0,
    lay_off_unopened=True,
    ace="low",
    ace_penalty=1,
    doubling="one_turn",
    stock_rebuilds=None,
    match_points=100,
)
FAMILY = replace(
    ROMME,
    preset="family",
    jokers=6,
    jokers_in_meld="apart",
    set_swap="full_set",
    throw_back=False,
    discard_joker=False,
    final_discard=True,
    doubling="one_turn",
    whole_hand_opens=True,
    stock_rebuilds=None,
    match_points=500,
)
KLOPFEN = replace(FAMILY, preset="klopfen", claims=3)
