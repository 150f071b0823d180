"""What a seat may see. Views are built up from allowed fields, never filtered down from the state."""

from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from rummy_engine.core.cards import Card, Cards
from rummy_engine.core.meld import Meld
from rummy_engine.core.round import Debt
from rummy_engine.core.rules import Rules
from rummy_engine.events import PublicResult, published
from rummy_engine.games import Action, game_of
from rummy_engine.match import Match, places
from rummy_engine.parts import allowed
from rummy_engine.parts.game import Wins
from rummy_engine.parts.opening import points_needed


class Pile(Struct, gc=False, frozen=True, omit_defaults=True):
    """`cards` is the whole pile, top first, where it lies spread."""

    top: Card | None
    count: int
    cards: Cards | None = None


class SeatView(Struct, gc=False, frozen=True):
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
    phase: str
    stock: int
    rebuilds: int
    discard: Pile
    taken: Card | None
    twins: int
    debts: tuple[Debt, ...]
    melds: tuple[Meld, ...]
    result: PublicResult | None
    champion: int | None
    places: tuple[int, ...]
    claims: tuple[int, ...]
    owed: Card | None
    public: Any  # the game's own struct, if it has one


class HandView(Struct, gc=False, frozen=True):
    """What one seat alone sees."""

    you: int | None
    hand: Cards = ()
    drawn: Card | None = None
    as_dealt: bool = False
    needed: int = 0
    legal: tuple[Action, ...] = ()
    private: Any = None  # the game's own struct, if it has one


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
    private: Any

    @property
    def game(self) -> str:
        return self.rules.game

    @property
    def wins(self) -> Wins:
        return game_of(self.rules).wins


def view(match: Match, seat: int) -> View:
    parts = asdict(table_view(match)) | asdict(hand_view(match, seat))
    return View(rules=match.round.rules, seats=seat_views(match), **parts)


def table_view(match: Match) -> TableView:
    round = match.round
    game, pile = game_of(round.rules), round.discard
    return TableView(
        round=match.number,
        dealer=round.dealer,
        turn=round.turn,
        turns=round.turns,
        phase=round.phase,
        stock=len(round.stock),
        rebuilds=round.rebuilds,
        discard=Pile(pile[0] if pile else None, len(pile), game.face_up(round)),
        taken=round.taken,
        twins=round.twins,
        debts=round.debts,
        melds=round.melds,
        result=published(round.result) if round.result else None,
        champion=match.champion,
        places=places(round.rules, match.scores),
        claims=game.waiting(round),
        owed=allowed.owed(round),
        public=game.public(round),
    )


def seat_views(match: Match) -> tuple[SeatView, ...]:
    round = match.round
    return tuple(map(SeatView, map(len, round.hands), round.opened, round.laid, match.scores))


def hand_view(match: Match, seat: int) -> HandView:
    round = match.round
    game = game_of(round.rules)
    drawn, legal = (round.drawn, game.legal(round)) if seat == round.turn else (None, game.asides(round, seat))
    needed = points_needed(round, seat)
    as_dealt = round.turns <= len(round.hands) and game.as_dealt(round, seat)
    return HandView(seat, round.hands[seat], drawn, as_dealt, needed, legal, game.private(round, seat))


def resting_hands(match: Match) -> dict[int, Cards]:
    """Of the seats that can do nothing. For as long as one rests with the same cards, its `hand_view` stays equal."""
    round = match.round
    if round.result or round.turns <= len(round.hands):
        return {}
    hands = dict(enumerate(round.hands))
    for seat in (round.turn, *game_of(round.rules).off_turn(round)):
        del hands[seat]
    return hands
