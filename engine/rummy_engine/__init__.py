"""The rules of the games, with no I/O and no clock.

The names here are the ones that bots need, and stay as they are. The modules behind them may change.
"""

from rummy_engine.core.cards import JOKER, Card
from rummy_engine.core.refusal import Refusal
from rummy_engine.events import Event
from rummy_engine.games import Action
from rummy_engine.games.gin.knock import Knock
from rummy_engine.games.raeuber.rearranging import Rearrange
from rummy_engine.parts.actions import Discard, Draw, LayDown, LayOff, Pass, ReturnJoker, Swap, Undo
from rummy_engine.parts.claims import Claim
from rummy_engine.view import View

__all__ = [
    "JOKER",
    "Action",
    "Card",
    "Claim",
    "Discard",
    "Draw",
    "Event",
    "Knock",
    "LayDown",
    "LayOff",
    "Pass",
    "Rearrange",
    "Refusal",
    "ReturnJoker",
    "Swap",
    "Undo",
    "View",
]
