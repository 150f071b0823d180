"""The turn without a discard pile: a seat lays and then passes, or else it draws."""

from msgspec.structs import replace

from rummy_engine.core.moves import Move
from rummy_engine.core.refusal import Code, Refusal
from rummy_engine.core.round import put
from rummy_engine.games.raeuber.round import RaeuberRound
from rummy_engine.parts import turn
from rummy_engine.parts.actions import Draw, Pass
from rummy_engine.parts.events import Drew, Passed
from rummy_engine.parts.turn import Played

_DRAW = Draw("stock")


def way_to_end(round: RaeuberRound) -> Move:
    """The one action that ends the turn now."""
    return _DRAW if round.stock and not round.has_laid else Pass()


def end_turn(round: RaeuberRound, action: Draw | Pass) -> Played[RaeuberRound]:
    if action != way_to_end(round):
        raise _refusal(round, action)
    seat = round.turn
    following = replace(turn.handed_on(round), phase="play")
    if action == Pass():
        return replace(following, passes=0 if round.has_laid else round.passes + 1), (Passed(seat),)
    hands = put(round.hands, seat, round.hand + round.stock[:1])
    return replace(following, hands=hands, stock=round.stock[1:]), (Drew(seat),)


def _refusal(round: RaeuberRound, action: Draw | Pass) -> Refusal:
    if action == Pass():
        return Refusal(Code.WRONG_PHASE, "Lay something, or draw.")
    if action != _DRAW:
        return Refusal(Code.DRAW_NOT_ALLOWED, "You can only draw one from the stock.")
    why = "You have laid in this turn" if round.has_laid else "The stock is empty"
    return Refusal(Code.DRAW_NOT_ALLOWED, f"{why}, so pass instead.")
