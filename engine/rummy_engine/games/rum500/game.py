"""500 Rum as a `Game`: the credit for laid cards, the pass and the endings."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rummy_engine import allowed, turn
from rummy_engine.actions import Action, Discard, LayDown, LayOff, Pass, Undo
from rummy_engine.events import Passed
from rummy_engine.game import SHARED_TURN, Game
from rummy_engine.games.rum500.depths import layable
from rummy_engine.games.rum500.ledger import Ledger, entered, worth
from rummy_engine.games.rum500.round import Rum500Round
from rummy_engine.games.rum500.rules import RUM500, SWITCHES, Rum500Rules
from rummy_engine.melds import Meld
from rummy_engine.refusal import Code, Refusal
from rummy_engine.result import Ending, Result
from rummy_engine.rules import Rules
from rummy_engine.turn import Played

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


class Rum500(Game[Rum500Round]):
    name = Rum500Rules.game
    title = "500 Rum"
    wins = "highest"
    presets = (RUM500,)
    switches = SWITCHES
    actions = SHARED_TURN | {Pass}
    public_type = Rum500Table
    private_type = Rum500Hand
    round_type = Rum500Round

    def deal(self, rules: Rules, seats: int, seed: bytes, dealer: int) -> Rum500Round:
        return replace(super().deal(rules, seats, seed, dealer), ledger=Ledger((0,) * seats))

    def play(self, round: Rum500Round, action: Action) -> Played[Rum500Round]:
        if isinstance(action, Pass):
            if not _may_pass(round):
                raise Refusal(Code.WRONG_PHASE, "You may pass only in place of a draw, once the stock is empty.")
            return _ended(round, "stock"), (Passed(round.turn),)
        after, events = turn.move(round, action)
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

    def legal(self, round: Rum500Round) -> tuple[Action, ...]:
        return (*allowed.legal(round), Pass()) if _may_pass(round) else allowed.legal(round)

    def public(self, round: Rum500Round) -> Rum500Table:
        return Rum500Table(round.ledger.credit, round.ledger.laid_by, round.depth)

    def private(self, round: Rum500Round, seat: int) -> Rum500Hand:
        drawing = seat == round.turn and round.phase == "draw"
        return Rum500Hand(layable(round) if drawing else (), round.rules.penalties(round.hands[seat]))

    def restored(self, round: Rum500Round, public: Rum500Table, claims: tuple[int, ...]) -> Rum500Round:
        return replace(round, ledger=Ledger(public.credit, public.laid_by), depth=public.depth)

    def written_out(self, round: Rum500Round) -> dict[str, object]:
        return {"credit": round.ledger.credit}

    def staged(self, round: Rum500Round, own: Mapping[str, Any]) -> Rum500Round:
        credit = own.get("credit", [0] * len(round.hands))
        if len(credit) != len(round.hands):
            raise ValueError(f"there are {len(round.hands)} hands but {len(credit)} credits")
        return replace(round, ledger=Ledger(tuple(credit), tuple((None,) * len(meld.cards) for meld in round.melds)))

    def worth(self, meld: Meld) -> int:
        return worth(meld)


def _may_pass(round: Rum500Round) -> bool:
    return round.phase == "draw" and not round.stock


def _after_discard(round: Rum500Round) -> Rum500Round:
    if not round.hand:
        return _ended(round, "out", round.turn)
    following = turn.handed_on(replace(round, earlier=()))
    return _ended(round, "stalemate") if following.dry_turns >= DRY_CIRCUITS * len(round.hands) else following


def _ended(round: Rum500Round, ending: Ending, winner: int | None = None) -> Rum500Round:
    credit, points = round.ledger.credit, tuple(map(round.rules.penalties, round.hands))
    gains = tuple(laid - held for laid, held in zip(credit, points, strict=True))
    return turn.ended(replace(round, earlier=()), Result(ending, winner, round.hands, points, gains, credit=credit))
