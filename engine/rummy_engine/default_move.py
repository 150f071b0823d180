"""The move that is made for a seat when there is no time or no way to think."""

from rummy_engine.core.cards import JOKER
from rummy_engine.games import Action
from rummy_engine.parts.actions import Discard, Draw, Pass, ReturnJoker, Undo
from rummy_engine.view import View

_WITHOUT_LOOKING = (Draw("stock"), Pass(), Draw("discard"))


def default_move(seen: View) -> Action:
    """One legal action that brings the turn closer to its end."""
    for action in _WITHOUT_LOOKING:
        if action in seen.legal:
            return action
    if discards := [action for action in seen.legal if isinstance(action, Discard)]:
        return max(discards, key=lambda discard: (discard.card != JOKER, seen.rules.penalty(discard.card)))
    # A return that left something owed would be undone next, and then made again, for ever.
    settles_all = len(seen.debts) == 1 and not (seen.taken and seen.rules.take_discard == "must_lay")
    return ReturnJoker() if settles_all and ReturnJoker() in seen.legal else Undo()
