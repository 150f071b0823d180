"""What a game is. Each folder of `games` has a subclass that says only how it differs from the shared turn."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar, Generic, Literal

from msgspec import Struct

from rummy_engine import allowed
from rummy_engine.actions import Action, Claim, Discard, Draw, LayDown, LayOff, ReturnJoker, Swap, Undo
from rummy_engine.cards import Cards
from rummy_engine.melds import Meld
from rummy_engine.refusal import Code, Refusal
from rummy_engine.result import Ending
from rummy_engine.round import Phase, R, deal
from rummy_engine.rules import Rules
from rummy_engine.solver import best_turn
from rummy_engine.solver.splits import splits
from rummy_engine.turn import Played

Wins = Literal["lowest", "highest"]
Value = bool | int | str | None
Choices = tuple[Value | range, ...]
"""The values that a switch can have."""

MATCH_LIMITS: dict[str, Choices] = {"match_points": (range(50, 1001), None), "match_rounds": (range(1, 31), None)}
SHARED_TURN: frozenset[type] = frozenset({Draw, LayDown, LayOff, Swap, ReturnJoker, Discard, Undo})


class Game(ABC, Generic[R]):
    name: ClassVar[str]  # its folder, here and in the bots and the page
    title: ClassVar[str]
    wins: ClassVar[Wins]
    presets: ClassVar[Sequence[Rules]]
    switches: ClassVar[Mapping[str, Choices]]
    seats: ClassVar[range] = range(2, 7)
    default_seats: ClassVar[int] = 4
    feats: ClassVar[frozenset[Ending]] = frozenset()  # the endings that standings count
    phases: ClassVar[tuple[Phase, ...]] = ("draw", "play")
    actions: ClassVar[frozenset[type]] = SHARED_TURN  # of the seat on turn
    public_type: ClassVar[type[Struct] | None] = None
    private_type: ClassVar[type[Struct] | None] = None
    round_type: type[R]

    # The rules

    def check(self, rules: Rules) -> None:
        """Refuses switches that do not go together."""

    def without_asides(self, rules: Any) -> Any:
        """The rules with no moves out of turn."""
        return rules

    def record_version(self, rules: Any) -> int:
        """The oldest version of a record that can hold a match with these rules."""
        return 2

    # A round

    def deal(self, rules: Rules, seats: int, seed: bytes, dealer: int) -> R:
        return deal(self.round_type, rules, seats, seed, dealer)

    @abstractmethod
    def play(self, round: R, action: Action) -> Played[R]:
        """The round after one of the game's `actions` by the seat on turn, and what everyone saw; or a Refusal."""

    def legal(self, round: R) -> tuple[Action, ...]:
        """Every action open to the seat on turn, except new melds."""
        return allowed.legal(round)

    # Out of turn

    def asides(self, round: R, seat: int) -> tuple[Action, ...]:
        """Every action open to a seat that is not on turn. It depends on public facts alone."""
        return ()

    def aside(self, round: R, seat: int, action: Claim) -> Played[R]:
        raise Refusal(Code.CLAIM_NOT_ALLOWED, f"{self.title} has no claims.", {"why": "no_claims"})

    def off_turn(self, round: R) -> tuple[int, ...]:
        """The seats that have an aside."""
        return ()

    def claims(self, round: R) -> tuple[int, ...]:
        """The seats whose asides wait for the seat on turn."""
        return ()

    # What is seen

    def public(self, round: R) -> Struct | None:
        """What everyone sees beyond the shared table, as `public_type`."""
        return None

    def private(self, round: R, seat: int) -> Struct | None:
        """What follows from this seat's hand, as `private_type`."""
        return None

    def as_dealt(self, round: R, seat: int) -> bool:
        turns_before_first = (seat - round.dealer - 1) % len(round.hands)
        return round.turns < turns_before_first or (round.turns == turns_before_first and round.phase == "draw")

    def restored(self, round: R, public: Any, claims: tuple[int, ...]) -> R:
        """A round that was made up from the shared part of a view, with what the game's own part says."""
        return round

    # Positions

    def written_out(self, round: R) -> dict[str, object]:
        """The game's own fields of a position."""
        return {}

    def staged(self, round: R, own: Mapping[str, Any]) -> R:
        """A round that was set up from a position, with those of its own fields that were given; else a ValueError."""
        return round

    # Advice

    def best_turn(self, round: R) -> tuple[Action, ...]:
        return best_turn(round)

    def splits(self, cards: Cards, rules: Rules) -> Iterator[list[Meld]]:
        """The best ways to split these cards into melds."""
        return splits(cards, rules)

    def worth(self, meld: Meld) -> int:
        """What a new meld counts."""
        return meld.points


AnyGame = Game[Any]
