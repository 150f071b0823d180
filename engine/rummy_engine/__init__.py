"""The rules of Rommé, Gin Rummy and 500 Rum, with no I/O and no clock.

The names here are the ones that bots need, and stay as they are. The modules behind them may change.
"""

from rummy_engine.actions import Action, Claim, Discard, Draw, Knock, LayDown, LayOff, Pass, ReturnJoker, Swap, Undo
from rummy_engine.cards import JOKER, Card
from rummy_engine.events import Event
from rummy_engine.refusal import Refusal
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
    "Refusal",
    "ReturnJoker",
    "Swap",
    "Undo",
    "View",
]
