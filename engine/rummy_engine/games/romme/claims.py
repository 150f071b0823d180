"""Claims (Klopfen): winning the last discard out of turn, at the price of a card from the stock."""

from msgspec import Struct
from msgspec.structs import replace

from rummy_engine.cards import Card
from rummy_engine.events import Claimed, ClaimLapsed, ClaimWon, Event
from rummy_engine.games.romme.round import RommeRound
from rummy_engine.refusal import Code, Refusal
from rummy_engine.round import put
from rummy_engine.turn import Played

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


class ClaimsView(Struct, frozen=True):
    claims_left: tuple[int, ...]
    open: bool


def is_open(round: RommeRound) -> bool:
    """Whether the top of the pile is the last discard."""
    return round.unclaimed and round.taken is None and round.result is None


def claims_left(round: RommeRound, seat: int) -> int:
    return round.rules.claims - round.won.count(seat)


def obstacle(round: RommeRound, seat: int) -> str | None:
    """Why this seat may not claim the top of the pile, if it may not."""
    if not round.rules.claims:
        return "no_claims"
    if not is_open(round):
        return "too_late"
    if seat == round.turn:
        return "on_turn"
    if seat == (round.turn - 1) % len(round.hands):
        return "own_discard"
    if not claims_left(round, seat):
        return "none_left"
    if seat in round.claims:
        return "waiting"
    return "stock_low" if len(round.stock) < FEWEST_IN_STOCK else None


def claim(round: RommeRound, seat: int, card: Card) -> Played[RommeRound]:
    """Before the seat on turn has drawn, the claim waits. Afterwards it wins at once."""
    why = "too_late" if is_open(round) and card != round.discard[0] else obstacle(round, seat)
    if why:
        raise Refusal(Code.CLAIM_NOT_ALLOWED, _SENTENCES[why], {"why": why})
    if round.phase == "draw":
        return replace(round, claims=(*round.claims, seat)), (Claimed(seat, card),)
    return _awarded(round, seat), (Claimed(seat, card), ClaimWon(seat, card))


def settled(round: RommeRound) -> Played[RommeRound]:
    """Decides the waiting claims, now that the seat on turn has drawn."""
    card = round.taken or round.discard[0]
    waiting = sorted(round.claims, key=lambda seat: (seat - round.turn) % len(round.hands))
    round = replace(round, claims=())
    won: list[Event] = []
    if is_open(round) and len(round.stock) >= FEWEST_IN_STOCK:
        nearest = waiting.pop(0)
        round, won = _awarded(round, nearest), [ClaimWon(nearest, card)]
    return round, (*won, *(ClaimLapsed(seat, card) for seat in waiting))


def _awarded(round: RommeRound, seat: int) -> RommeRound:
    return replace(
        round,
        hands=put(round.hands, seat, (*round.hands[seat], round.discard[0], round.stock[0])),
        stock=round.stock[1:],
        discard=round.discard[1:],
        unclaimed=False,
        won=(*round.won, seat),
    )
