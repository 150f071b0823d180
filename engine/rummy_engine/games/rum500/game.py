"""500 Rum as a `Game`: the credit for laid cards, the pass and the endings."""

from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from rummy_engine.core.cards import Cards
from rummy_engine.core.moves import Move
from rummy_engine.core.refusal import Code, Refusal
from rummy_engine.games.rum500.ledger import Ledger, entered, worth
from rummy_engine.games.rum500.round import Rum500Result, Rum500Round
from rummy_engine.games.rum500.rules import RUM500, SWITCHES, Rum500Rules
from rummy_engine.parts import turn
from rummy_engine.parts.actions import Discard, LayDown, LayOff, Pass, Undo
from rummy_engine.parts.events import Passed
from rummy_engine.parts.preview import Preview, previewed
from rummy_engine.parts.solver.splits import splits
from rummy_engine.parts.spread import SpreadPile, layable
from rummy_engine.parts.turn import Played

DRY_CIRCUITS = 10


class Rum500Table(Struct, frozen=True):
    """The ledger, and the `depth` at which this turn's taken card lay."""

    credit: tuple[int, ...]
    laid_by: tuple[tuple[int | None, ...], ...]
    depth: int


class Rum500Hand(Struct, frozen=True):
    """The depths whose card the seat could lay at once if it drew now, and what its hand would cost."""

    layable: tuple[int, ...]
    held: int


class Rum500Position(Struct):
    credit: list[Annotated[int, Meta(ge=0, le=1_000_000)]] | None = None


class Rum500(SpreadPile[Rum500Round]):
    name = Rum500Rules.game
    title = "500 Rum"
    wins = "highest"
    presets = (RUM500,)
    switches = SWITCHES
    actions = (*SpreadPile.actions, Pass)
    events = (*SpreadPile.events, Passed)
    result_type = Rum500Result
    position_type = Rum500Position
    public_type = Rum500Table
    private_type = Rum500Hand
    round_type = Rum500Round

    def deal(self, rules: Rum500Rules, seed: bytes, dealer: int, number: int, scores: tuple[int, ...]) -> Rum500Round:
        return replace(super().deal(rules, seed, dealer, number, scores), ledger=Ledger((0,) * len(scores)))

    def play(self, round: Rum500Round, action: Move) -> Played[Rum500Round]:
        if isinstance(action, Pass):
            if not _may_pass(round):
                raise Refusal(Code.WRONG_PHASE, "You may pass only in place of a draw, once the stock is empty.")
            return _ended(round, "stock"), (Passed(round.turn),)
        after, events = super().play(round, action)
        if isinstance(action, Discard):
            return _after_discard(after), events
        if isinstance(action, LayDown | LayOff):
            ledger = entered(round.ledger, round.turn, round.melds, after.melds)
            after = replace(after, ledger=ledger, earlier=(*round.earlier, round.ledger))
            if not after.hand:
                after = _ended(after, "out", after.turn)
            return after, events
        if isinstance(action, Undo) and round.earlier:
            return replace(after, ledger=round.earlier[-1], earlier=round.earlier[:-1]), events
        return after, events

    def legal(self, round: Rum500Round) -> tuple[Move, ...]:
        return (*super().legal(round), Pass()) if _may_pass(round) else super().legal(round)

    def public(self, round: Rum500Round) -> Rum500Table:
        return Rum500Table(round.ledger.credit, round.ledger.laid_by, round.depth)

    def private(self, round: Rum500Round, seat: int) -> Rum500Hand:
        drawing = seat == round.turn and round.phase == "draw"
        return Rum500Hand(layable(round) if drawing else (), round.rules.penalties(round.hands[seat]))

    def restored(self, round: Rum500Round, public: Rum500Table, waiting: tuple[int, ...]) -> Rum500Round:
        return replace(round, ledger=Ledger(public.credit, public.laid_by), depth=public.depth)

    def written_out(self, round: Rum500Round) -> dict[str, object]:
        return {"credit": round.ledger.credit}

    def staged(self, round: Rum500Round, position: Any) -> Rum500Round:
        credit = position.credit or [0] * len(round.hands)
        if len(credit) != len(round.hands):
            raise ValueError(f"there are {len(round.hands)} hands but {len(credit)} credits")
        return replace(round, ledger=Ledger(tuple(credit), tuple((None,) * len(meld.cards) for meld in round.melds)))

    def preview(self, round: Rum500Round, seat: int, cards: Cards) -> Preview:
        return previewed(round, seat, cards, splits(cards, round.rules), worth)


def _may_pass(round: Rum500Round) -> bool:
    return round.phase == "draw" and not round.stock


def _after_discard(round: Rum500Round) -> Rum500Round:
    if not round.hand:
        return _ended(round, "out", round.turn)
    following = turn.handed_on(replace(round, earlier=()))
    return _ended(round, "stalemate") if following.dry_turns >= DRY_CIRCUITS * len(round.hands) else following


def _ended(round: Rum500Round, ending: str, winner: int | None = None) -> Rum500Round:
    credit, points = round.ledger.credit, tuple(map(round.rules.penalties, round.hands))
    gains = tuple(laid - held for laid, held in zip(credit, points, strict=True))
    return turn.ended(replace(round, earlier=()), Rum500Result(ending, winner, round.hands, points, gains, credit))
