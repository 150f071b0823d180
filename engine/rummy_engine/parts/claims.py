"""Claims (Klopfen, "May I?"): winning the last discard out of turn, at the price of a card from the stock."""

from typing import Any, ClassVar, Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from rummy_engine.core.cards import Card, pretty
from rummy_engine.core.moves import CardEvent, Move
from rummy_engine.core.refusal import Refusal
from rummy_engine.core.round import Round, put
from rummy_engine.core.rules import Rules
from rummy_engine.parts.actions import Discard, Draw
from rummy_engine.parts.events import Undid
from rummy_engine.parts.shedding import Shedding
from rummy_engine.parts.turn import Played

CLAIM_NOT_ALLOWED = "claim_not_allowed"
FEWEST_IN_STOCK = 2
_SENTENCES = {
    "no_claims": "These rules have no claims.",
    "too_late": "That card can no longer be claimed.",
    "on_turn": "It is your turn, so you have no claim.",
    "own_discard": "You cannot claim your own discard.",
    "none_left": "You have used all your claims in this round.",
    "waiting": "Your claim is already waiting.",
    "stock_low": "The stock is too low for a claim.",
}


class Claim(Move, frozen=True, tag="claim"):
    """Asks for the top discard out of turn."""

    aside: ClassVar[bool] = True
    card: Card

    def told(self) -> str:
        return f"Claim {pretty(self.card)}"

    def foreign_to(self, title: str) -> Refusal:
        return Refusal(CLAIM_NOT_ALLOWED, f"{title} has no claims.", {"why": "no_claims"})


class Claimed(CardEvent, frozen=True, tag="claimed"):
    pass


class ClaimWon(CardEvent, frozen=True, tag="claim_won"):
    """The seat also gets the top card of the stock, which nobody else sees."""


class ClaimLapsed(CardEvent, frozen=True, tag="claim_lapsed"):
    why: Literal["taken", "nearer", "stock_low"] | None = None  # older logs do not say
    to: int | None = None  # the seat that got the card


class ClaimsRules(Rules, frozen=True):
    claims: int = 0


class ClaimsRound(Round, frozen=True):
    rules: ClaimsRules
    unclaimed: bool = False  # nobody has won the last discard; false all along without `claims`
    claims: tuple[int, ...] = ()  # the seats that wait for the draw
    won: tuple[int, ...] = ()  # the seat of each claim that was won in this round
    lapsed: tuple[int, ...] = ()  # the seats that wanted the last discard when the seat on turn took it


class ClaimsView(Struct, frozen=True):
    claims_left: tuple[int, ...]
    open: bool


class ClaimsPosition(Struct):
    open: bool = False  # the top discard may be claimed
    won: tuple[int, ...] = ()


C = TypeVar("C", bound=ClaimsRound)


class Claims(Shedding[C]):
    actions = (*Shedding.actions, Claim)
    events = (*Shedding.events, Claimed, ClaimWon, ClaimLapsed)
    refusals: ClassVar[tuple[str, ...]] = (CLAIM_NOT_ALLOWED,)
    position_type = ClaimsPosition
    public_type: ClassVar[type[Struct] | None] = ClaimsView

    def without_asides(self, rules: ClaimsRules) -> ClaimsRules:
        return replace(rules, claims=0)

    def play(self, round: C, action: Move) -> Played[C]:
        after, events = super().play(round, action)
        if round.rules.claims and isinstance(action, Discard):
            return replace(after, unclaimed=True, lapsed=()), events
        if round.lapsed and round.taken and after.phase == "draw":
            return after, tuple(replace(each, claim_again=round.lapsed) for each in events if isinstance(each, Undid))
        if round.claims and isinstance(action, Draw):
            after, decided = _settled(after)
            events += decided
        return after, events

    def asides(self, round: C, seat: int) -> tuple[Move, ...]:
        return (Claim(round.discard[0]),) if round.unclaimed and not _obstacle(round, seat) else ()

    def aside(self, round: C, seat: int, action: Claim) -> Played[C]:
        """Before the seat on turn has drawn, the claim waits. Afterwards it wins at once."""
        card = action.card
        if why := "too_late" if _is_open(round) and card != round.discard[0] else _obstacle(round, seat):
            raise Refusal(CLAIM_NOT_ALLOWED, _SENTENCES[why], {"why": why})
        if round.phase == "draw":
            return replace(round, claims=(*round.claims, seat)), (Claimed(seat, card),)
        return _awarded(round, seat), (Claimed(seat, card), ClaimWon(seat, card))

    def off_turn(self, round: C) -> tuple[int, ...]:
        if not round.unclaimed:
            return ()
        return tuple(seat for seat in range(len(round.hands)) if not _obstacle(round, seat))

    def waiting(self, round: C) -> tuple[int, ...]:
        return round.claims

    def public(self, round: C) -> Struct | None:
        return claims_view(round) if round.rules.claims else None

    def as_dealt(self, round: C, seat: int) -> bool:
        return seat not in round.won and super().as_dealt(round, seat)

    def restored(self, round: C, public: Any, waiting: tuple[int, ...]) -> C:
        if not round.rules.claims:
            return round
        won = (seat for seat, left in enumerate(public.claims_left) for _ in range(round.rules.claims - left))
        return replace(round, unclaimed=public.open or round.taken is not None, claims=waiting, won=tuple(won))

    def written_out(self, round: C) -> dict[str, object]:
        return {"open": round.unclaimed, "won": round.won} if round.rules.claims else {}

    def staged(self, round: C, position: Any) -> C:
        round = replace(round, unclaimed=position.open and bool(round.discard), won=tuple(position.won))
        for seat in round.won:
            if seat not in range(len(round.hands)):
                raise ValueError(f"won names seat {seat}, but the seats are 0 to {len(round.hands) - 1}")
            if _claims_left(round, seat) < 0:
                raise ValueError(f"no seat can have won more than {round.rules.claims} claims")
        return round


def claims_view(round: ClaimsRound) -> ClaimsView:
    return ClaimsView(tuple(_claims_left(round, seat) for seat in range(len(round.hands))), _is_open(round))


def _is_open(round: ClaimsRound) -> bool:
    """Whether the top of the pile is the last discard."""
    return round.unclaimed and round.taken is None and round.result is None


def _claims_left(round: ClaimsRound, seat: int) -> int:
    return round.rules.claims - round.won.count(seat)


def _obstacle(round: ClaimsRound, seat: int) -> str | None:
    """Why this seat may not claim the top of the pile, if it may not."""
    if not round.rules.claims:
        return "no_claims"
    if not _is_open(round):
        return "too_late"
    if seat == round.turn:
        return "on_turn"
    if seat == (round.turn - 1) % len(round.hands):
        return "own_discard"
    if not _claims_left(round, seat):
        return "none_left"
    if seat in round.claims:
        return "waiting"
    return "stock_low" if len(round.stock) < FEWEST_IN_STOCK else None


def _settled(round: C) -> Played[C]:
    """Decides the waiting claims, now that the seat on turn has drawn."""
    card = round.taken or round.discard[0]
    waiting = sorted(round.claims, key=lambda seat: (seat - round.turn) % len(round.hands))
    round = replace(round, claims=())
    if round.taken:
        lapsed = tuple(sorted({*round.lapsed, *waiting}))
        return replace(round, lapsed=lapsed), tuple(ClaimLapsed(seat, card, "taken", round.turn) for seat in waiting)
    if len(round.stock) < FEWEST_IN_STOCK:
        return round, tuple(ClaimLapsed(seat, card, "stock_low") for seat in waiting)
    nearest, *others = waiting
    lost = (ClaimLapsed(seat, card, "nearer", nearest) for seat in others)
    return _awarded(round, nearest), (ClaimWon(nearest, card), *lost)


def _awarded(round: C, seat: int) -> C:
    return replace(
        round,
        hands=put(round.hands, seat, (*round.hands[seat], round.discard[0], round.stock[0])),
        stock=round.stock[1:],
        discard=round.discard[1:],
        unclaimed=False,
        won=(*round.won, seat),
    )
