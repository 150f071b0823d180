"""A variant of the game is a value: a set of switches, and what follows directly from them."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from rummy_engine.cards import ACE, DECK, JOKER, RANK, Card, Cards


class Rules(Struct, frozen=True, array_like=True, cache_hash=True):
    """The defaults are German Rommé. `preset` only says which preset the differences are shown against."""

    preset: str = "romme"
    decks: int = 2
    jokers: int = 2
    hand_size: int | Literal["by_players"] = 13
    opening: int = 40
    lay_off_unopened: bool = False
    ace: Literal["low", "low_or_high", "around"] = "low_or_high"
    ace_penalty: int = 11
    joker_penalty: int = 20
    jokers_in_meld: Literal["one", "apart", "any"] = "one"
    set_swap: Literal["either_suit", "full_set"] = "either_suit"
    take_discard: Literal["free", "after_opening", "never", "must_lay"] = "free"
    throw_back: bool = True
    discard_joker: bool = True
    final_discard: bool = False
    doubling: Literal["no_discard", "one_turn", "none"] = "no_discard"
    whole_hand_opens: bool = False
    stock_rebuilds: int | None = 1
    match_points: int | None = 200
    match_rounds: int | None = None

    @property
    def pack(self) -> Cards:
        """All the cards, in the order from which the shuffle starts."""
        return DECK * self.decks + (JOKER,) * self.jokers

    def cards_dealt(self, seats: int) -> int:
        if self.hand_size != "by_players":
            return self.hand_size
        return 10 if seats == 2 else 7 if seats <= 4 else 6

    def penalty(self, card: Card) -> int:
        if card == JOKER:
            return self.joker_penalty
        return self.ace_penalty if RANK[card] == ACE else min(RANK[card], 10)

    def penalties(self, cards: Iterable[Card]) -> int:
        return sum(map(self.penalty, cards))


SEATS = range(2, 7)

ROMME = Rules()
CLASSIC = Rules(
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
PRESETS = {rules.preset: rules for rules in (ROMME, CLASSIC, FAMILY)}
