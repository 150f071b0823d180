"""The move that is made when there is no time or no way to think."""

from rummy_engine import JOKER, Action, Discard, Draw, ReturnJoker, Undo, View


def simple_move(view: View) -> Action:
    """One legal action that brings the turn closer to its end."""
    if view.phase == "draw":
        return Draw("stock") if Draw("stock") in view.legal else Draw("discard")
    if discards := [action for action in view.legal if isinstance(action, Discard)]:
        return max(discards, key=lambda discard: (discard.card != JOKER, view.rules.penalty(discard.card)))
    # A return that left something owed would be undone next, and then made again, for ever.
    settles_all = len(view.debts) == 1 and not (view.taken and view.rules.take_discard == "must_lay")
    return ReturnJoker() if settles_all and ReturnJoker() in view.legal else Undo()
