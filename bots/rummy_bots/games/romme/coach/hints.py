"""A hint: the move that the coach recommends, and why."""

from collections.abc import Sequence

from rummy_bots.coach.advice import Hint
from rummy_bots.coach.words import Words
from rummy_bots.games.romme.coach.draws import advised_draw
from rummy_bots.games.romme.coach.turns import turn_reason
from rummy_bots.games.romme.expert import Expert
from rummy_bots.games.romme.expert.options import Judge
from rummy_engine import JOKER, Event, ReturnJoker, View
from rummy_engine.default_move import default_move
from rummy_engine.parts.allowed import owes_taken_card


def hint(view: View, events: Sequence[Event], words: Words) -> Hint:
    if view.discard.top and view.turn != view.you:
        claim = Expert().off_turn(view, events, 0)
        reason = words.say("claim" if claim else "no_claim", card=words.cards(view.discard.top))
        return Hint((claim,) if claim else (), reason)
    judge = Judge(view, events)
    options = judge.options()
    behind = view.seats[view.you].score - min(seat.score for seat in view.seats)
    waits = any(option.loses for option in options) and not options[0].goes_out
    first = [words.say("behind", n=behind)] if waits else []
    if view.phase == "draw":
        best, sentences, _ = advised_draw(judge, words)
        return Hint(best.answer, " ".join((*first, *sentences)))
    if options:
        return Hint(options[0].actions, " ".join((*first, *turn_reason(judge, options[0], words))))
    owed = [JOKER] * len(view.debts)
    if view.taken and view.taken not in owed and owes_taken_card(judge.round):
        owed.append(view.taken)
    way_back = default_move(view)
    return Hint((way_back,), words.say("return" if way_back == ReturnJoker() else "undo", cards=words.cards(*owed)))
