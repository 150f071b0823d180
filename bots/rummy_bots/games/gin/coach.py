"""Gin's expert as a teacher."""

from collections.abc import Iterator, Sequence
from itertools import islice

from rummy_bots.choices import best_of
from rummy_bots.coach.advice import Hint, Mark, Moment, lasting
from rummy_bots.coach.words import Words
from rummy_bots.games.gin.comparison import gin_outs, least_after_taking, why_better
from rummy_bots.games.gin.expert import Judge, learned
from rummy_bots.games.gin.hard import in_meld
from rummy_bots.games.gin.inference import completing
from rummy_bots.games.gin.sentences import SENTENCES
from rummy_bots.plans import TAKE
from rummy_engine import Action, Card, Discard, Event, Knock, Pass, View
from rummy_engine.games.gin.deadwood import BIT, deadwood, mask

__all__ = ["SENTENCES", "hint", "marks"]

_UNDERCUTTING = 5  # deadwood
_MOST_SENTENCES = 4  # of a hint, which has to fit on a phone


def hint(view: View, events: Sequence[Event], words: Words) -> Hint:
    judge = Judge(view, events, learned())
    actions = best_of(judge.choices()).actions
    return Hint(actions, " ".join(islice(_reasons(judge, actions[0], words), _MOST_SENTENCES)))


def marks(moments: Sequence[Moment], words: Words) -> Iterator[Mark]:
    for step, view, events, action in lasting(moments):
        judge = Judge(view, events, learned())
        best = best_of(judge.choices())
        if isinstance(action, Discard | Knock):
            made = judge.ending(action)
        else:
            made = judge.taking() if action == TAKE else judge.drawing()
        (better,) = best.actions
        if reason := why_better(judge, better, action, words):
            cost = round(best.points - made.points)
            yield Mark(step, _kind(view, action, better), cost, best.actions, reason)


def _kind(view: View, made: Action, better: Action) -> str:
    if view.phase != "play":
        return "draw"
    if isinstance(better, Knock) and not view.private.after[better.card]:
        return "gin"
    if type(made) is type(better):
        return "discard"
    return "knock" if isinstance(better, Knock) else "wait"


def _reasons(judge: Judge, action: Action, words: Words) -> Iterator[str]:
    view = judge.view
    if isinstance(action, Knock):
        left = view.private.after[action.card]
        yield words.say("knock" if left else "gin", card=words.cards(action.card))
        if left:
            yield words.say("leaves", n=left)
        if left and view.private.last_turn:
            yield words.say("void")
    elif isinstance(action, Discard) and view.private.last_turn:
        yield words.say("void")
        yield words.say("last_card", card=words.cards(action.card))
        may_knock = action.card in view.private.knocks
        yield words.say("may_be_undercut", n=view.private.after[action.card]) if may_knock else words.say("no_knock")
    elif isinstance(action, Discard):
        yield from _for_discarding(judge, action.card, words)
    elif view.discard.top and TAKE in view.legal:
        yield from _for_drawing(view, view.discard.top, action, words)
    else:
        yield words.say("stock_only")


def _for_drawing(view: View, top: Card, action: Action, words: Words) -> Iterator[str]:
    hand, card = mask(view.hand), words.cards(top)
    melds = in_meld(BIT[top], hand | BIT[top])
    if action != TAKE:
        yield words.say(("pass" if action == Pass() else "stock") + ("_although" if melds else ""), card=card)
        return
    yield words.say("take_melds" if melds else "take_low", card=card)
    least = least_after_taking(BIT[top], hand)
    if least < deadwood(hand):
        yield words.say("falls", m=deadwood(hand), n=least)


def _for_discarding(judge: Judge, card: Card, words: Words) -> Iterator[str]:
    view, named = judge.view, words.cards(card)
    hand, hidden = mask(view.hand), judge.memory.hidden
    yield words.say("discard_although" if in_meld(BIT[card], hand) else "discard", card=named)
    left = view.private.after[card]
    yield words.say("leaves", n=left)
    if card in view.private.knocks:
        for_the_match = judge.behind > 1 and judge.falls_short(judge.ending(Knock(card)))
        yield words.say("behind", n=judge.behind) if for_the_match else words.say("plays_on")
        if outs := gin_outs(judge, card):
            yield words.say("gin_outs", n=outs)
        if left <= _UNDERCUTTING:
            yield words.say("undercut")
    if BIT[card] & completing(judge.memory.held):
        yield words.say("feeds", card=named)
    elif not in_meld(BIT[card], hidden | BIT[card]):
        yield words.say("safe", card=named)
