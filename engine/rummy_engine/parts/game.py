"""What a game is. Each folder of `games` has a subclass that says only how it differs from the shared turn."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar, Generic, Literal

from msgspec import Struct

from rummy_engine.core.cards import Cards, shown
from rummy_engine.core.meld import Meld
from rummy_engine.core.moves import Move, Numbered
from rummy_engine.core.result import Result
from rummy_engine.core.round import R, deal
from rummy_engine.core.rules import Choices, Rules
from rummy_engine.parts import allowed, opening, preview, solver, turn
from rummy_engine.parts.actions import Discard, Draw, LayDown, LayOff, ReturnJoker, Swap, Undo
from rummy_engine.parts.events import Discarded, Drew, LaidOff, Melded, Returned, Swapped, Took, Undid
from rummy_engine.parts.melds import fits
from rummy_engine.parts.solver.splits import splits
from rummy_engine.parts.turn import Played

Wins = Literal["lowest", "highest"]
Moves = tuple[type[Move], ...]
Events = tuple[type[Numbered], ...]


class Game(Generic[R]):
    name: ClassVar[str]  # its folder, here and in the bots and the page
    title: ClassVar[str]
    wins: ClassVar[Wins] = "lowest"
    presets: ClassVar[Sequence[Rules]]
    switches: ClassVar[Mapping[str, Choices]]
    seats: ClassVar[range] = range(2, 7)
    default_seats: ClassVar[int] = 4
    phases: ClassVar[Mapping[str, str]] = {"draw": "draw", "play": "play"}  # each with what the seat on turn is to do
    endings: ClassVar[tuple[str, ...]] = ("out", "stock", "stalemate")
    feats: ClassVar[tuple[str, ...]] = ()  # the endings that standings count

    # What it puts on the wire, from which `games` builds the unions
    actions: ClassVar[Moves] = (Draw, LayDown, LayOff, Swap, ReturnJoker, Discard, Undo)
    events: ClassVar[Events] = (Drew, Took, Melded, LaidOff, Swapped, Returned, Discarded, Undid)
    refusals: ClassVar[tuple[str, ...]] = ()  # the codes beyond `Code`
    round_type: type[R]
    result_type: ClassVar[type[Result]] = Result  # with a default for each further field
    position_type: ClassVar[type[Struct]] = Struct  # its own fields of a position, each with a default
    public_type: ClassVar[type[Struct] | None] = None
    private_type: ClassVar[type[Struct] | None] = None
    draft_type: ClassVar[type[Struct] | None] = None  # what a page may ask about a move that it is still preparing

    # The rules

    def check(self, rules: Any) -> None:
        """Refuses switches that do not go together."""

    def without_asides(self, rules: Any) -> Any:
        """The rules with no moves out of turn."""
        return rules

    def record_version(self, rules: Any) -> int:
        """The oldest version of a record that can hold a match with these rules."""
        return 2

    # A round

    def deal(self, rules: Any, seed: bytes, dealer: int, number: int, scores: tuple[int, ...]) -> R:
        """The round of this number, from 1, for seats that have these scores."""
        return deal(self.round_type, rules, len(scores), seed, dealer, rules.cards_dealt(len(scores)))

    def play(self, round: R, action: Move) -> Played[R]:
        """The round after one of the game's `actions` by the seat on turn, and what everyone saw; or a Refusal.

        This only moves the cards. After a discard, the game goes on with `turn.handed_on` or `turn.ended`.
        """
        return turn.move(round, action, self.check_melds)

    def check_melds(self, round: R, melds: Sequence[Meld]) -> None:
        """Refuses valid melds that the seat on turn may not lay down, such as too low an opening."""
        opening.check_points(round, melds)

    def legal(self, round: R) -> tuple[Move, ...]:
        """Every action open to the seat on turn, except those that name whole melds."""
        return allowed.legal(round)

    def as_understood(self, action: Move, old: R, new: R) -> Move:
        """The one way in which a record writes this move, so that no other spelling passes for it."""
        if isinstance(action, LayDown):
            return LayDown(tuple(meld.cards for meld in new.melds[len(old.melds) :]))
        if isinstance(action, LayOff):
            ends = fits(old.melds[action.meld], old.rules).lay_offs[action.card]
            return action if action.end in ends else LayOff(action.meld, action.card, ends[0])
        return action

    # Out of turn

    def asides(self, round: R, seat: int) -> tuple[Move, ...]:
        """Every action open to a seat that is not on turn. It depends on public facts alone."""
        return ()

    def aside(self, round: R, seat: int, action: Any) -> Played[R]:
        """As `play`, for those of the game's `actions` that are made out of turn."""
        raise action.foreign_to(self.title)

    def off_turn(self, round: R) -> tuple[int, ...]:
        """The seats that have an aside."""
        return ()

    def waiting(self, round: R) -> tuple[int, ...]:
        """The seats whose asides wait for the seat on turn."""
        return ()

    # What is seen

    def public(self, round: R) -> Struct | None:
        """What everyone sees beyond the shared table, as `public_type`."""
        return None

    def private(self, round: R, seat: int) -> Struct | None:
        """What follows from this seat's hand, as `private_type`."""
        return None

    def face_up(self, round: R) -> Cards | None:
        """The discard pile, if everyone sees more than its top."""
        return None

    def as_dealt(self, round: R, seat: int) -> bool:
        turns_before_first = (seat - round.dealer - 1) % len(round.hands)
        return round.turns < turns_before_first or (round.turns == turns_before_first and round.phase == "draw")

    def restored(self, round: R, public: Any, waiting: tuple[int, ...]) -> R:
        """A round that was made up from the shared part of a view, with what the game's own part says."""
        return round

    # Positions

    def written_out(self, round: R) -> dict[str, object]:
        """Those fields of `position_type` that have a meaning under the round's rules."""
        return {}

    def staged(self, round: R, position: Any) -> R:
        """A round that was set up from the shared fields of a position, with the game's own; else a ValueError."""
        return round

    # Advice

    def best_turn(self, round: R) -> tuple[Move, ...]:
        return solver.best_turn(round)

    def told(self, round: R, action: Move) -> Iterator[str]:
        """What `rummy solve` says of one of the best turn's actions."""
        yield action.told()

    def summed_up(self, after: R, seat: int, actions: Sequence[Move]) -> Iterator[str]:
        """What `rummy solve` says of the round after the best turn's actions."""
        if not actions:
            needed = opening.points_needed(after, seat)
            yield "Nothing can be laid" + (f": the opening takes {needed} points." if needed else ".")
        if hand := after.hands[seat]:
            yield f"Left: {shown(hand)} ({after.rules.penalties(hand)} penalty points)"
        else:
            yield "That empties the hand."

    def preview(self, round: R, seat: int, cards: Cards) -> preview.Preview:
        """What these cards of the seat's hand make."""
        return preview.previewed(round, seat, cards, splits(cards, round.rules), round.rules.points)

    def drafted(self, round: R, seat: int, draft: Any) -> Struct:
        """What this `draft_type` of the seat comes to; a ValueError if it does not fit the round."""
        raise NotImplementedError


AnyGame = Game[Any]
