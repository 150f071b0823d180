"""The move that is made for a seat when there is no time or no way to think."""

from rummy_engine.actions import Action, Discard, Draw, Pass, ReturnJoker, Undo
from rummy_engine.cards import JOKER
from rummy_engine.view import View


def default_move(seen: View) -> Action:
    """One legal action that brings the turn closer to its end."""
    if seen.phase != "play":
        return next(action for action in (Draw("stock"), Pass(), Draw("discard")) if action in seen.legal)
    if discards := [action for action in seen.legal if isinstance(action, Discard)]:
        return max(discards, key=lambda discard: (discard.card != JOKER, seen.rules.penalty(discard.card)))
    # A return that left something owed would be undone next, and then made again, for ever.
    settles_all = len(seen.debts) == 1 and not (seen.taken and seen.rules.take_discard == "must_lay")
    return ReturnJoker() if settles_all and ReturnJoker() in seen.legal else Undo()
