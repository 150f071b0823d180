"""What a seat may see. Views are built up from allowed fields, never filtered down from the state."""

from msgspec import Struct
from msgspec.structs import asdict

from rummy_engine import allowed
from rummy_engine.actions import Action
from rummy_engine.cards import Card, Cards, without
from rummy_engine.match import Match
from rummy_engine.melds import Meld
from rummy_engine.round import Debt, Phase, Result, Round
from rummy_engine.rules import Rules


class Pile(Struct, frozen=True):
    top: Card | None
    count: int


class SeatView(Struct, frozen=True):
    """`laid` says whether the seat laid any card in an earlier turn of the round."""

    cards: int
    opened: bool
    laid: bool
    score: int


class TableView(Struct, frozen=True):
    """What everyone sees in the middle of the table. docs/protocol.md explains each field."""

    round: int
    dealer: int
    turn: int
    turns: int
    phase: Phase
    stock: int
    rebuilds: int
    discard: Pile
    taken: Card | None
    twins: int
    debts: tuple[Debt, ...]
    melds: tuple[Meld, ...]
    result: Result | None
    champion: int | None


class HandView(Struct, frozen=True):
    """What one seat alone sees."""

    you: int | None
    hand: Cards = ()
    drawn: Card | None = None
    as_dealt: bool = False
    needed: int = 0
    legal: tuple[Action, ...] = ()


class View(TableView, frozen=True):
    """All that one seat sees: what a bot decides from."""

    rules: Rules
    seats: tuple[SeatView, ...]
    you: int
    hand: Cards
    drawn: Card | None
    as_dealt: bool
    needed: int
    legal: tuple[Action, ...]


def view(match: Match, seat: int) -> View:
    parts = asdict(table_view(match)) | asdict(hand_view(match, seat))
    return View(rules=match.round.rules, seats=seat_views(match), **parts)


def table_view(match: Match) -> TableView:
    round = match.round
    return TableView(
        round=match.number,
        dealer=round.dealer,
        turn=round.turn,
        turns=round.turns,
        phase=round.phase,
        stock=len(round.stock),
        rebuilds=round.rebuilds,
        discard=Pile(round.discard[0] if round.discard else None, len(round.discard)),
        taken=round.taken,
        twins=round.twins,
        debts=round.debts,
        melds=round.melds,
        result=round.result,
        champion=match.champion,
    )


def seat_views(match: Match) -> tuple[SeatView, ...]:
    round = match.round
    return tuple(map(SeatView, map(len, round.hands), round.opened, round.laid, match.scores))


def hand_view(match: Match, seat: int) -> HandView:
    round = match.round
    turns_before_first = (seat - round.dealer - 1) % len(round.hands)
    as_dealt = round.turns < turns_before_first or (round.turns == turns_before_first and round.phase == "draw")
    needed = allowed.points_needed(round, seat)
    if seat != round.turn:
        return HandView(seat, round.hands[seat], None, as_dealt, needed)
    return HandView(seat, round.hand, round.drawn, as_dealt, needed, allowed.legal(round))


def imagined(seen: View) -> Round:
    """A round that agrees with this view, for trying out the seat's own actions.

    The unseen cards lie in the pack's order, and it cannot undo what happened before.
    """
    top = (seen.discard.top,) if seen.discard.top else ()
    unseen = iter(without(seen.rules.pack, (*seen.hand, *top, *(c for meld in seen.melds for c in meld.cards))))

    def some(count: int) -> Cards:
        return tuple(next(unseen) for _ in range(count))

    return Round(
        seen.rules,
        seed=b"",
        dealer=seen.dealer,
        hands=tuple(seen.hand if i == seen.you else some(seat.cards) for i, seat in enumerate(seen.seats)),
        stock=some(seen.stock),
        discard=top + some(seen.discard.count - len(top)),
        melds=seen.melds,
        opened=tuple(seat.opened for seat in seen.seats),
        laid=tuple(seat.laid for seat in seen.seats),
        turn=seen.turn,
        phase=seen.phase,
        turns=seen.turns,
        rebuilds=seen.rebuilds,
        drawn=seen.drawn,
        taken=seen.taken,
        twins=seen.twins,
        debts=seen.debts,
        result=seen.result,
    )
