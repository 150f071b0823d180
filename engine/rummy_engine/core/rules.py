"""Rules are a value. These are the settings of the deal, the melds and the turn, which each game builds on."""

from collections.abc import Callable, Iterable
from typing import ClassVar, Literal, Self

from msgspec import Struct

from rummy_engine.core.cards import ACE, DECK, JOKER, RANK, Card, Cards
from rummy_engine.core.meld import Meld


class Text(Struct, frozen=True):
    """The values of a switch that is a text. `read` gives the proper form of what was typed, or a ValueError."""

    read: Callable[[str], str]
    pattern: str  # that each proper form matches
    examples: tuple[str, ...]


Value = bool | int | str | None
Choices = tuple[Value | range | Text, ...]
"""The values that a switch can have."""

YES_NO: Choices = (True, False)
MATCH_LIMITS: dict[str, Choices] = {"match_points": (range(50, 1001), None), "match_rounds": (range(1, 31), None)}


class Rules(Struct, frozen=True, array_like=True, cache_hash=True):
    """The defaults are German Rommé. `preset` only says which preset the differences are shown against.

    Each game has a subclass, and says which of the fields are its switches. Rooms store them by position.
    """

    game: ClassVar[str]
    swaps: ClassVar[bool] = True  # a joker on the table can be won
    shortest_run: ClassVar[int] = 3
    suits_repeat: ClassVar[bool] = False  # in a set, which then has no greatest length

    preset: str
    decks: int = 2
    jokers: int = 2
    hand_size: int | str = 13  # or a word for how the game works it out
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

    def seated(self, seats: int) -> Self:
        """The rules with all that follows from the number of players."""
        return self

    def cards_dealt(self, seats: int) -> int:
        if isinstance(self.hand_size, int):
            return self.hand_size
        return 10 if seats == 2 else 7 if seats <= 4 else 6

    def may_lay_off(self, opened: bool, laid_earlier: bool) -> bool:
        """Whether a seat may lay off and swap."""
        return opened or self.lay_off_unopened

    def points(self, meld: Meld) -> int:
        """What a meld counts towards the opening."""
        return meld.points

    def penalty(self, card: Card) -> int:
        if card == JOKER:
            return self.joker_penalty
        return self.ace_penalty if RANK[card] == ACE else min(RANK[card], 10)

    def penalties(self, cards: Iterable[Card]) -> int:
        return sum(map(self.penalty, cards))
